"""The built packages, away from the checkout."""

import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from benchmarks.server import Server
from tests.client import User, small_talk
from tests.processes import BY_MEANING

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.slow


def installed(source, home, borrowed):
    """A new environment with the package. Links to these parts of ours stand in for downloads."""
    venv.create(home)
    python, ours = home / "bin" / "python", Path(sysconfig.get_path("purelib"))
    pip = sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"
    subprocess.run(
        [*pip, "wheel", "--no-deps", "--no-build-isolation", "-w", home, source], check=True
    )
    subprocess.run(
        [*pip, "--python", python, "install", "--no-deps", *home.glob("*.whl")], check=True
    )
    [theirs] = home.glob("lib/*/site-packages")
    for part in (path for pattern in borrowed for path in ours.glob(pattern)):
        if "memory_service" not in part.name and not (theirs / part.name).exists():
            (theirs / part.name).symlink_to(part)
    return python


def test_the_services_wheel_does_the_main_job(tmp_path, monkeypatch):
    python = installed(ROOT, tmp_path / "venv", ["*"])
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(
        "benchmarks.server.COMMAND", [str(python.with_name("memory-service")), "serve"]
    )
    where = subprocess.check_output(
        [python, "-c", "import memory, memory_service as m; print(memory, m)"]
    )
    assert os.fsencode(ROOT) not in where
    with Server(tmp_path) as server:
        user = User(server, "ana")
        user.add("I am allergic to sesame.", *small_talk(20), BY_MEANING[0])
        assert {"sesame", "豆包"} == {
            w for w in ("sesame", "豆包") if w in user.context(BY_MEANING[1]).text
        }


def test_the_client_needs_only_grpc_and_protobuf(server, tmp_path):
    python = installed(
        ROOT / "clients/python", tmp_path / "venv", ["grpc", "google", "typing_extensions.py"]
    )
    script = (
        f"import memory; print(memory.Memory('{server.address}').chat('new', 's').for_openai('Hi'))"
    )
    printed = subprocess.check_output([python, "-c", script], cwd=tmp_path, text=True)
    assert printed == "[{'role': 'user', 'content': 'Hi'}]\n"
