"""No image is built here. The files are validated, and their commands run as plain processes."""

import json
import re
import shutil
import stat
import subprocess
from pathlib import Path

import pytest
import yaml

from benchmarks.server import Server
from benchmarks.stores import chroma_server, redis_server
from memory import Memory
from tests.client import User, command, refused

ROOT = Path(__file__).parents[2]
DOCKERFILE = (ROOT / "Dockerfile").read_text()


@pytest.fixture
def compose(tmp_path, program):
    for name in "docker-compose.yml", "Makefile":
        shutil.copy(ROOT / name, tmp_path)
    reading = [program("docker-compose"), "config", "--format", "json"]
    assert subprocess.run(reading, cwd=tmp_path, capture_output=True).returncode  # no key yet
    subprocess.run(["make", ".env"], cwd=tmp_path, check=True, capture_output=True)
    assert stat.S_IMODE((tmp_path / ".env").stat().st_mode) == 0o600
    return json.loads(subprocess.run(reading, cwd=tmp_path, check=True, capture_output=True).stdout)


def test_only_the_service_is_published_and_only_on_loopback(compose):
    ports = {name: each.get("ports", []) for name, each in compose["services"].items()}
    assert [(name, p["host_ip"]) for name, own in ports.items() for p in own] == [
        ("memory", "127.0.0.1")
    ]
    assert re.search(r"^USER [1-9]", DOCKERFILE, re.MULTILINE)


@pytest.mark.slow
@pytest.mark.parametrize("deployment", ["compose", "kubernetes"])
def test_the_commands_of_each_deployment_work(compose, tmp_path, monkeypatch, deployment):
    services = compose["services"]
    variables = services["memory"]["environment"]
    arguments, check = (
        json.loads(found) for found in re.findall(r"CMD (\[.*\])", DOCKERFILE)[::-1]
    )
    if deployment == "kubernetes":
        pod = yaml.safe_load((ROOT / "deploy/kubernetes.yaml").read_text())["spec"]["template"][
            "spec"
        ]
        [sidecar] = pod["initContainers"]
        assert {each["name"] for each in sidecar["env"]} == set(variables)
        arguments, check = sidecar["args"], sidecar["readinessProbe"]["exec"]["command"]
    with (
        redis_server(tmp_path / "redis", *services["redis"]["command"][1:]) as redis,
        chroma_server(tmp_path / "chroma") as chroma,
    ):
        for name, value in variables.items():
            value = value.replace("redis://redis:6379", redis.url).replace(
                "http://chroma:8000", chroma.url
            )
            monkeypatch.setenv(name, value)
        on_loopback = (re.sub(r".*:50051", "127.0.0.1:0", each) for each in arguments[1:])
        with Server(tmp_path, *on_loopback) as server, Memory(server.address) as memory:
            monkeypatch.setenv("MEMORY_SERVICE_ADDRESS", server.address)
            assert command(*check[1:]).returncode == 0
            User(memory, "ana").add("I keep bees.")
            with refused("UNAUTHENTICATED"):
                User(server, "ana").turns()
            redis.kill()
            assert command(*check[1:]).returncode == 1
            redis.start()
            assert User(memory, "ana").contents() == ["I keep bees."]
