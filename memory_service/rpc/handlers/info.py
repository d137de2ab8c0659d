"""What this server is."""

from memory.v1 import memory_pb2 as pb
from memory_service import __version__
from memory_service.language.names import installed_pipelines
from memory_service.limits import LIMITS
from memory_service.rpc.call import Call
from memory_service.rpc.shared import Shared
from memory_service.settings import Settings
from memory_service.stores.keys import STORAGE_FORMAT


class InfoHandlers:
    def __init__(self, settings: Settings, shared: Shared) -> None:
        self._shared = shared
        self._fixed = pb.GetInfoResponse(
            version=__version__,
            storage_format=STORAGE_FORMAT,
            model=settings.model,
            language_model=settings.language_model.model if settings.language_model else "",
            tokenizers=shared.tokenizers.names,
            default_tokenizer=shared.tokenizers.default,
            default_time_zone=shared.default_zone.key,
            name_pipelines=installed_pipelines(),
            limits=LIMITS._asdict(),
        )

    def GetInfo(self, request: pb.GetInfoRequest, call: Call) -> pb.GetInfoResponse:
        shared = self._shared
        reply = pb.GetInfoResponse(degraded=shared.degraded(), policies=shared.policies.names)
        reply.MergeFrom(self._fixed)
        return reply
