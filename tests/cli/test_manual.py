"""The examples of the README and the manual, run as they are written."""

import asyncio
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import anthropic
import httpx2
import openai
import pytest
from agents import Agent, set_tracing_disabled
from agents.testing import ScriptedModel, assistant_message
from langchain_core.language_models.fake_chat_models import ParrotFakeChatModel

from memory.v1 import memory_pb2 as pb
from memory_service.config.file import parse
from memory_service.policy import Policy
from memory_service.settings import Settings
from tests.client import User

ROOT = Path(__file__).parents[2]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
DATE = re.compile(r"\w{3} \d{4}-\d\d-\d\d")


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


def shell(script, server, cwd=None):
    path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    variables = os.environ | {"MEMORY_SERVICE_ADDRESS": server.address, "PATH": path}
    command = "bash", "-eo", "pipefail", "-c", script.replace("127.0.0.1:50051", server.address)
    result = subprocess.run(
        command, capture_output=True, text=True, env=variables, cwd=cwd, timeout=120
    )
    assert result.returncode == 0, result.stderr
    return result.stdout


def test_the_readme_gives_the_context_that_it_shows(own_server, program):
    program("grpcurl")
    [script] = (block for block in blocks("README.md", "sh") if block.startswith("grpcurl"))
    added, context = (json.loads(shell(command, own_server)) for command in script.split("\n\n"))
    assert len(added["turn_ids"]) == 2
    assert DATE.sub("DATE", context["text"] + "\n") == DATE.sub(
        "DATE", blocks("README.md", "text")[0]
    )


def test_the_api_page_runs_every_call(own_server, program):
    program("grpcurl")
    script = "\n".join(blocks("docs/api.md", "sh"))
    services = pb.DESCRIPTOR.services_by_name.values()
    assert set(re.findall(r"(?:memory|knowledge) ([A-Z]\w+)", script)) == {
        m.name for s in services for m in s.methods
    }
    printed = shell(script, own_server)
    assert re.findall(r'"(?:deleted|moved)_count": (\d+)', printed) == list("1121121")
    assert '"text": "The fee of $40 is due on 3 May."' in printed
    assert '"status": "SERVING"' in printed


def test_the_commands_page_runs(own_server, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    printed = shell(blocks("docs/commands.md", "sh")[0], own_server, tmp_path)
    assert "Turns deleted: 2." in printed
    assert len(User(own_server, "ana").turns("monday")) == 2


def test_the_python_examples_run_with_the_real_sdks(own_server, monkeypatch):
    sent = []

    def provider(request):
        sent.append(request.content.decode())
        reply = {"role": "assistant", "content": [{"type": "text", "text": "Pears."}]}
        chosen = {"choices": [{"message": {"role": "assistant", "content": "Soup."}}]}
        return httpx2.Response(200, json=chosen if "chat" in request.url.path else reply)

    mock = {
        "api_key": "none",
        "base_url": "http://127.0.0.1",
        "http_client": httpx2.Client(transport=httpx2.MockTransport(provider)),
    }
    model = ScriptedModel([[assistant_message("Rice.")]])
    names = {
        "openai": openai.OpenAI(**mock),
        "anthropic": anthropic.Anthropic(**mock),
        "chat_model": ParrotFakeChatModel(),
        "agent": Agent("cook", model=model),
    }
    set_tracing_disabled(True)
    monkeypatch.setenv("MEMORY_SERVICE_ADDRESS", own_server.address)
    for example in *blocks("docs/clients.md", "python"), *blocks("README.md", "python"):
        exec(example, names | {"question": "Lunch?"} if "async" not in example else names)
    assert asyncio.run(names["answer"]("Dinner?")).final_output == "Rice."
    assert User(own_server, "ana").contents("monday")[1:4] == [
        "Soup.",
        "And for dessert?",
        "Pears.",
    ]
    assert all("sesame" in prompt for prompt in (*sent, str(model.calls[0].input)))
    assert len(User(own_server, "ana").turns("tuesday")) == 4


def test_the_demo_shows_what_it_promises():
    command = sys.executable, "-m", "examples.demo"
    printed = subprocess.check_output(
        command, cwd=ROOT, text=True, env=os.environ | {"COLUMNS": "120"}
    )
    for what in "the order number", "the allergy":
        assert re.search(f"lost {what} +│ has {what}", printed)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_settings_are_valid(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        file = page.parent / (target or page.name)
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", file.read_text(), re.MULTILINE)
            assert anchor in ["-".join(re.findall(r"\w+", each.lower())) for each in headings]
    for example in blocks(page, "yaml"):
        assert parse(example.encode(), page) != Settings()


@pytest.mark.parametrize(("page", "kind"), [("configuration", Settings), ("policies", Policy)])
def test_every_setting_is_described(page, kind):
    text = (ROOT / "docs" / f"{page}.md").read_text()
    assert [name for name in kind.__struct_fields__ if f"`{name}`" not in text] == []
