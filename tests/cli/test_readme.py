"""The README's commands, with the real grpcurl."""

import json
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
README = (ROOT / "README.md").read_text()
DATE = re.compile(r"\w{3} \d{4}-\d\d-\d\d")


def run(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True, timeout=60).stdout


def test_the_first_screen_gives_the_context_that_it_shows(server, program):
    program("grpcurl")
    [script] = re.findall(r"```sh\n(grpcurl.*?)```", README, re.DOTALL)
    shown = re.search(r"```text\n(.*?)\n```", README, re.DOTALL)[1]
    commands = script.replace("127.0.0.1:50051", server.address).split("\n\n")
    added, context = (json.loads(run("sh", "-c", command)) for command in commands)
    assert len(added["turn_ids"]) == 2
    assert DATE.sub("DATE", context["text"]) == DATE.sub("DATE", shown)


def test_reflection_and_health_answer_grpcurl(server, program):
    grpcurl = program("grpcurl"), "-plaintext"
    assert "memory.v1.MemoryService" in run(*grpcurl, server.address, "list")
    assert "max_tokens" in run(*grpcurl, server.address, "describe", "memory.v1.GetContextRequest")
    for service in "", "memory.v1.MemoryService":
        request = json.dumps({"service": service})
        reply = run(*grpcurl, "-d", request, server.address, "grpc.health.v1.Health/Check")
        assert json.loads(reply) == {"status": "SERVING"}


def test_the_manuals_python_example_runs(server):
    manual = (ROOT / "docs" / "context.md").read_text()
    example = re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1]
    printed = run(sys.executable, "-c", example.replace("127.0.0.1:50051", server.address))
    assert printed.endswith("order id: 77340012\n</chat_memory>\n\nWhere is order 77340012?\n")
