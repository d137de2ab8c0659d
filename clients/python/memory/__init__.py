"""The client of memory-service. The generated stubs are in `memory.v1`."""

from memory.channel import Tls
from memory.client import AsyncChat, AsyncMemory, Chat, Memory

__all__ = ["AsyncChat", "AsyncMemory", "Chat", "Memory", "Tls"]
