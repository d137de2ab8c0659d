"""What a handler knows of its caller."""

from typing import NamedTuple

from memory_service.model import User
from memory_service.rpc import fields


class Call(NamedTuple):
    tenant: str

    def user(self, user_id: str, field: str = "user_id") -> User:
        return User(self.tenant, fields.required_id(field, user_id))
