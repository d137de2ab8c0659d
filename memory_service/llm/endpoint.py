"""Calls an OpenAI-compatible endpoint, and gives up on it quickly."""

import logging
import os
import threading
import time
from concurrent.futures import Future

import httpx
import msgspec

from memory_service import caller
from memory_service.errors import SetupError
from memory_service.settings import LanguageModel

logger = logging.getLogger(__name__)

_CALLS_AT_ONCE = 8
_REST_SECONDS = 3


class _Message(msgspec.Struct):
    content: str


class _Choice(msgspec.Struct):
    message: _Message
    finish_reason: str | None = None


class _Completion(msgspec.Struct):
    choices: list[_Choice]


class Answer(msgspec.Struct):
    text: str = ""
    is_cut: bool = False


class Endpoint:
    def __init__(self, client: httpx.Client, model: str) -> None:
        self._client = client
        self._model = model
        self._places = threading.Semaphore(_CALLS_AT_ONCE)
        self._resting_until = 0.0
        self.failing = False

    @classmethod
    def from_settings(cls, settings: LanguageModel) -> Endpoint:
        headers = {}
        if name := settings.api_key_variable:
            if not os.environ.get(name):
                raise SetupError(f"language_model.api_key_variable is {name}, which is not set")
            headers["Authorization"] = f"Bearer {os.environ[name].strip()}"
        return cls(httpx.Client(base_url=settings.url, headers=headers), settings.model)

    def ask(self, instruction: str, text: str, max_tokens: int, seconds: float) -> Answer:
        """Without text if the model is busy, slow or down."""
        if time.monotonic() < self._resting_until or not self._places.acquire(blocking=False):
            return Answer()
        # httpx's timeout is for each read, so it would wait for ever on an answer that drips.
        answer: Future[_Choice] = Future()
        call = answer, instruction, text, max_tokens, seconds
        threading.Thread(target=self._call, args=call, daemon=True).start()
        patience = caller.seconds_left(2 * seconds) / 2  # the built-in path needs time too
        try:
            with caller.Stage("language_model"):
                choice = answer.result(patience)
        except (httpx.HTTPError, msgspec.DecodeError, IndexError, TimeoutError) as error:
            if isinstance(error, TimeoutError) and patience < seconds:
                return Answer()  # the caller is in a hurry, which is no fault of the model
            if not self.failing:
                status = isinstance(error, httpx.HTTPStatusError) and error.response.status_code
                cause = f"status {status}" if status else type(error).__name__
                logger.warning("the language model failed (%s); the built-in path answers", cause)
            self.failing, self._resting_until = True, time.monotonic() + _REST_SECONDS
            return Answer()
        self.failing = False
        return Answer(choice.message.content.strip(), choice.finish_reason == "length")

    def close(self) -> None:
        self._client.close()

    def _call(
        self,
        answer: Future[_Choice],
        instruction: str,
        text: str,
        max_tokens: int,
        seconds: float,
    ) -> None:
        messages = [{"role": "system", "content": instruction}, {"role": "user", "content": text}]
        body = {"model": self._model, "messages": messages, "max_tokens": max_tokens}
        try:
            reply = self._client.post("chat/completions", json=body, timeout=seconds)
            completion = msgspec.json.decode(reply.raise_for_status().content, type=_Completion)
            answer.set_result(completion.choices[0])
        except Exception as error:  # noqa: BLE001 (raised again in the caller's thread)
            answer.set_exception(error)
        finally:
            self._places.release()
