"""Who is calling: each bearer key belongs to one tenant."""

from collections.abc import Iterable, Mapping
from hashlib import sha256

from memory.channel import KEY_VARIABLE
from memory_service.errors import SetupError, UnauthenticatedError
from memory_service.model import DEFAULT_TENANT

_LEAST_KEY_CHARS = 16


def digest_of(key: str) -> str:
    return sha256(key.encode()).hexdigest()


class Keys:
    """Only digests are held and compared, so timing tells nothing of a key."""

    def __init__(self, digests: Mapping[str, Iterable[str]], default_key: str) -> None:
        if 0 < len(default_key) < _LEAST_KEY_CHARS:
            raise SetupError(
                f"{KEY_VARIABLE} is too short; use {_LEAST_KEY_CHARS} characters or more"
            )
        self._fixed = {digest_of(default_key): DEFAULT_TENANT} if default_key else {}
        # For good: revoking the last key must lock callers out, and not let everyone in.
        self.are_required = False
        self.replace(digests)

    def replace(self, digests: Mapping[str, Iterable[str]]) -> None:
        tenants = {each.lower(): tenant for tenant, own in digests.items() for each in own}
        self._tenants = self._fixed | tenants
        self.are_required |= bool(self._fixed or digests)

    def tenant_of(self, metadata: Iterable[tuple[str, str | bytes]]) -> str:
        if not self.are_required:
            return DEFAULT_TENANT
        sent = next((str(value) for name, value in metadata if name == "authorization"), "")
        scheme, _, key = sent.partition(" ")
        if scheme.lower() == "bearer" and (tenant := self._tenants.get(digest_of(key.strip()))):
            return tenant
        problem = "the key is not known" if key else "a key is needed"
        raise UnauthenticatedError(f"{problem}; send the metadata `authorization: Bearer KEY`")
