import os
import shutil
import subprocess
from pathlib import Path

import pytest

from benchmarks.server import Server
from tests.cli.test_manual import blocks, shell

ROOT = Path(__file__).parents[2]
STUBS = "clients/typescript/src/generated/memory/v1/memory_pb.ts"


@pytest.mark.slow
def test_the_stubs_are_fresh_and_the_client_passes_its_tests(tmp_path, program, monkeypatch):
    for folder in "protos", "clients/typescript":
        shutil.copytree(
            ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("node_modules", "dist")
        )

    def npm(*args, **variables):
        options = {"cwd": tmp_path / "clients/typescript", "env": os.environ | variables}
        result = subprocess.run([program("npm"), *args], capture_output=True, text=True, **options)
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout

    program("buf")
    npm("ci", "--ignore-scripts")
    npm("run", "generate")
    assert (tmp_path / STUBS).read_text() == (ROOT / STUBS).read_text(), "run `make stubs`"
    monkeypatch.setenv("MEMORY_SERVICE_KEY", "a-key-of-16-chars")
    with Server(tmp_path) as server:
        assert "pass 4" in npm("test", MEMORY_SERVICE_ADDRESS=server.address)

        (app := tmp_path / "app").mkdir()
        (app / "example.mjs").write_text(blocks("docs/clients.md", "js")[0])
        script = "npm install --silent ../clients/typescript && node example.mjs"
        assert "- I am allergic to sesame." in shell(script, server, app)
