import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_protos_pass_buf_lint(program):
    result = subprocess.run(
        [program("buf"), "lint", ROOT / "protos"], capture_output=True, text=True
    )
    assert (result.returncode, result.stdout) == (0, "")


def test_the_committed_stubs_are_fresh(tmp_path):
    subprocess.run(
        ["make", "python-stubs", f"STUBS={tmp_path}"], cwd=ROOT, check=True, capture_output=True
    )
    made = [file.relative_to(tmp_path) for file in tmp_path.rglob("*.py*")]
    assert made
    for name in made:
        committed = (ROOT / "clients/python" / name).read_text()
        assert committed == (tmp_path / name).read_text(), "run `make stubs`"
