import json
import os
import pty
import re
import subprocess
import uuid

import pytest

from benchmarks.server import COMMAND
from benchmarks.stores import free_port
from tests.client import User, command, full_history, small_talk, turn

ESCAPES = "Kayak \x1b]0;owned\x07\x1b[2J\x9b31m\u202e [red]:smile:"


@pytest.fixture
def run(server, user):
    def run(name, *args, as_user=user, code=0):
        result = command(name, *args, "--user", as_user.id, "--address", server.address)
        assert result.returncode == code, result.stderr
        return json.loads(result.stdout) if "--json" in args else result.stdout + result.stderr

    return run


def test_an_import_is_safe_to_run_twice_and_a_bad_file_stores_nothing(run, user, tmp_path):
    (good := tmp_path / "good.csv").write_text("role,content\nuser,yes\nuser,yes\nassistant,\n")
    (bad := tmp_path / "bad.csv").write_text("role,content\nnobody,Hi\n")
    assert "bad.csv: line 2: role" in run("import", good, bad, code=1)
    assert "No such file" in run("import", tmp_path / "missing.csv", code=1)
    assert user.export() == []
    for _ in range(2):
        done = run("import", good, "--session", "s", "--wait", "--json")
        assert done == {"imported_count": 2, "user_count": 1, "empty_count": 1}
    assert user.contents() == ["yes", "yes"]


def test_a_terminal_sees_a_progress_bar(server, user, tmp_path):
    (file := tmp_path / "chat.json").write_text('[{"role": "user", "content": "Hi"}]')
    screen, terminal = pty.openpty()
    flags = "--user", user.id, "--address", server.address
    size = {"TQDM_NCOLS": "80", "TQDM_NROWS": "20"}
    subprocess.run(
        [COMMAND[0], "import", file, *flags], stderr=terminal, check=True, env=os.environ | size
    )
    assert b"100%" in os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)


def test_an_export_is_private_and_imports_exactly(run, server, user, tmp_path):
    full_history(user)
    user.add(ESCAPES)
    other, file = User(server, uuid.uuid4().hex), tmp_path / "user.jsonl"
    run("export", "-o", file)
    assert (file.read_text(), file.stat().st_mode & 0o777) == (run("export"), 0o600)
    assert "nothing is stored" in run("export", "-o", file, as_user=other, code=1)
    run("import", file, as_user=other)
    assert other.export() == user.export()


def test_search_profile_and_forget(run, user):
    user.add(
        turn("I am allergic to sesame.", id="a"), turn("The ferry leaves at nine.", id="f"), "Bye."
    )
    user.add("Another day.", session="t")
    assert re.search(
        r"s +f +user: The ferry leaves at nine\.", run("search", "ferry", "--limit", "1")
    )
    assert run("search", "ferry", "--json")["hits"][0]["turn"]["id"] == "f"
    [fact] = run("profile", "--json")["facts"]
    assert re.search(rf"{fact['id']} +constraint +1.00 +I am allergic to sesame\.", run("profile"))

    assert "pass --yes" in run("forget", code=1)
    assert "session_id is empty" in run("forget", "--session", "", "--yes", code=1)
    assert run("forget", "--fact", fact["id"]) == "Facts deleted: 1.\n"
    assert run("forget", "--session", "s", "--turn", "f", "--json") == {"deleted_count": 1}
    assert run("forget", "--session", "s") == "Turns deleted: 2.\n"
    assert run("forget", "--yes") == "Turns deleted: 1.\n"
    assert "No facts" in run("profile")


def test_context_draws_the_budget_the_reasons_and_the_advice(run, user):
    user.add("My order is 55120987.", "The ferry leaves at nine.", *small_talk(100))
    asked = "ferry", "--session", "s", "--max-tokens", "300", "--require", "Okonkwo"
    drawn, reply = run("context", *asked), run("context", *asked, "--json")
    assert drawn.startswith(f"{reply['token_count']} of 300 tokens\n")
    for line in (
        r"window +█+·+ +\d+ +\d+ left out",
        r"symbols +standing +\d+ +55120987",
        r"Health: 60 of 100\n- The context lacks 1 of the entities.*\n- Missing: Okonkwo",
    ):
        assert re.search(line, drawn), drawn


def test_stored_text_sends_no_escape_codes(run, user):
    user.add(turn(f"I love {ESCAPES}", name="\x1b[1m", id="\x1b[1m"), session="\x1b[1m")
    for name, *args in ("search", "kayak"), ("profile",), ("context", "kayak"), ("export",):
        printed = run(name, *args)
        assert "[red]:smile:" in printed
        assert not re.search("[\x07\x1b\x9b\u202e]", printed)
    assert run("search", "kayak", "--json")["hits"][0]["turn"]["content"] == f"I love {ESCAPES}"


def test_without_a_service_a_command_says_so():
    result = command("profile", "--user", "ana", "--address", f"127.0.0.1:{free_port()}")
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "no service answers" in result.stderr
