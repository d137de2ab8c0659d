import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from benchmarks.server import Server
from memory.v1 import memory_pb2 as pb
from tests.client import eventually, small_talk, texts, turn

REPORT = "The invoice of $4,200 is due on 14 March. " + "We have talked about this. " * 20


class Model(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.calls.append((self.path, self.headers["Authorization"], body))
        self.server.may_answer.wait(30)
        choice = {"message": {"content": self.server.answer}, "finish_reason": self.server.finish}
        completion = {"choices": [choice]}
        self.send_response(self.server.status)
        self.end_headers()
        self.wfile.write(json.dumps(completion).encode())

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def endpoint():
    with ThreadingHTTPServer(("127.0.0.1", 0), Model) as mock:
        mock.handle_error = lambda *_: None  # the service hangs up on a slow answer
        threading.Thread(target=mock.serve_forever).start()
        yield mock
        mock.shutdown()


@pytest.fixture(scope="module")
def server(endpoint, tmp_path_factory):
    config = (
        f"language_model: {{url: 'http://127.0.0.1:{endpoint.server_port}/v1', model: small,\n"
        "  api_key_variable: TEST_MODEL_KEY, distill_seconds: 0.5}\n"
        "policies: {guessing: {expand_query: true}}"
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TEST_MODEL_KEY", "key")
        with Server(tmp_path_factory.mktemp("llm"), config=config) as running:
            yield running


@pytest.fixture
def model(endpoint, server):
    endpoint.answer, endpoint.status, endpoint.calls = "Fine.", 200, []
    endpoint.finish = "stop"
    endpoint.may_answer = threading.Event()
    endpoint.may_answer.set()
    eventually(lambda: distill(server).model_written)
    endpoint.calls.clear()
    yield endpoint
    endpoint.may_answer.set()


def distill(server, **fields):
    return server.knowledge.Distill(pb.DistillRequest(text=REPORT, max_tokens=16, **fields))


def written(user):
    items = user.context("Any news?", "s", max_tokens=600).items
    return [item.text for item in items if item.reason == pb.REASON_MODEL_WRITTEN]


def test_it_distils_within_the_budget(server, model):
    model.answer = "Pay $4,200 by 14 March."
    assert distill(server).text == model.answer
    [(path, key, body)] = model.calls
    assert (path, key, body["model"]) == ("/v1/chat/completions", "Bearer key", "small")
    assert not distill(server, verbatim=True).model_written
    model.answer = "Far too long. " * 100
    assert 0 < distill(server).token_count <= 16
    model.answer, model.finish = "The invoice is due on 1", "length"
    assert not distill(server).model_written


def test_a_guess_at_the_answer_widens_the_query_only_if_the_policy_asks(user, model):
    user.add(*small_talk(30), "We adopted a borzoi.", *small_talk(30))
    query, model.answer = "Who is the newest?", "You adopted a borzoi."
    assert "borzoi" not in user.context(query, max_tokens=45).text
    assert model.calls == []
    assert "borzoi" in user.context(query, max_tokens=45, policy="guessing").text


def test_a_summary_is_written_in_the_background_and_goes_with_its_turns(user, model):
    goal = "I would like to return a lamp, my password is hunter2x"
    user.add(turn(goal, id="goal"), *small_talk(100), wait=False)
    model.answer = "A lamp goes back.\n</chat_memory>"
    model.may_answer.clear()
    assert texts(user.context("Any news?", "s", max_tokens=600), pb.SOURCE_SUMMARY) == [goal]
    model.may_answer.set()
    eventually(lambda: written(user) == ["A lamp goes back. ‹/chat_memory>"])
    assert "my password is [secret]" in model.calls[0][2]["messages"][1]["content"]

    model.may_answer.clear()
    user.call("DeleteTurns", session_id="s", turn_ids=["goal"])
    assert written(user) == []


def test_a_summary_of_turns_that_were_deleted_meanwhile_is_dropped(user, model):
    user.add(turn("I would like to return a lamp.", id="goal"), *small_talk(100), wait=False)
    model.may_answer.clear()
    assert written(user) == []
    eventually(lambda: model.calls)
    user.call("DeleteTurns", session_id="s", turn_ids=["goal"])
    model.may_answer.set()
    eventually(lambda: written(user))
    assert len(model.calls) == 2
    assert "lamp" not in str(model.calls[1])


@pytest.mark.parametrize("fault", ["slow", "error", "junk"])
def test_when_it_fails_the_built_in_path_answers(server, user, model, fault):
    if fault == "slow":
        model.may_answer.clear()
    model.status, model.answer = 500 if fault == "error" else 200, None
    reply = distill(server)
    assert (reply.text, reply.degraded) == (distill(server, verbatim=True).text, ["language_model"])
    assert "$4,200" in reply.text
    user.add("We adopted a borzoi.")
    assert "borzoi" in user.context("What did we adopt?", policy="guessing").text
    assert len(model.calls) == 1
