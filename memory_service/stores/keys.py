"""The Redis key layout. docs/architecture.md describes what each key holds."""

from functools import lru_cache
from hashlib import blake2b

from memory_service.model import User

STORAGE_FORMAT = 1
BUCKETS = 128

FORMAT = "memory:format"
PURGED = "memory:purged"
VECTOR_SPACE = "memory:vector-space"

_OF_USER = ("head", "turns", "notes", "ids", "order", "removed", "names", "snapshots", "wiped")
_OF_BUCKET = ("users", "pending", "trash", "oldest", "erasures")


def digest(data: bytes) -> str:
    return blake2b(data, digest_size=16).hexdigest()


def member(user: User) -> str:
    """The user's name in a bucket's sets. A tenant's name has no slash, so this splits one way."""
    return f"{user.tenant}/{user.id}"


def user_of(member: bytes) -> User:
    return User(*member.decode().split("/", 1))


def bucket_key(bucket: int, name: str) -> str:
    return f"memory:{{{bucket}}}:{name}"


def sums(tenant: str, day: int) -> str:
    return f"memory:sums:{tenant}:{day}"


def of_user(user: User, name: str) -> bytes:
    return script_keys(user)[_OF_USER.index(name)]


@lru_cache(maxsize=4096)
def script_keys(user: User) -> tuple[bytes, ...]:
    """The keys that every script declares, in the order of lua/shared.lua: one cluster slot."""
    hashed = digest(member(user).encode())
    bucket = int(hashed, 16) % BUCKETS
    names = [f"{user.tenant}:{hashed}:{name}" for name in _OF_USER] + list(_OF_BUCKET)
    return tuple(bucket_key(bucket, name).encode() for name in names)
