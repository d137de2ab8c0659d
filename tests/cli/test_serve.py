import pytest
from tokenizers import Tokenizer, models, pre_tokenizers, processors

from benchmarks.server import Server
from tests.client import User, failure, refused, small_talk, turn


def test_a_second_copy_stops_with_one_line(server, user, tmp_path):
    assert "in use by another" in failure("--data-dir", server.data_dir, "--listen", "127.0.0.1:0")
    assert "already in use" in failure("--data-dir", tmp_path, "--listen", server.address)
    assert user.add("The first copy still works.")


@pytest.mark.parametrize(
    ("listen", "cure"), [("0.0.0.0:0", "trust_network"), ("50051", "HOST:PORT")]
)
def test_it_listens_only_on_loopback(tmp_path, listen, cure):
    assert cure in failure("--data-dir", tmp_path, "--listen", listen)


@pytest.mark.parametrize(
    ("yaml", "cause"),
    [
        ("cache_size: 1", "cache_size"),
        ("cache_mb: 0", "cache_mb"),
        ("time_zone: Mars/Olympus", "time_zone"),
        ("tokenizer: gpt9", "o200k_base"),
        ("tokenizer: missing.json", "missing.json"),
        ("listen: a\n\tdata_dir: b", "line 2"),
    ],
)
def test_a_mistake_in_the_configuration_is_named(tmp_path, yaml, cause):
    (config := tmp_path / "config.yaml").write_text(yaml)
    assert cause in failure("--data-dir", tmp_path, "--config", config)


@pytest.mark.slow
def test_configuration_takes_effect_and_a_later_start_needs_no_network(tmp_path, monkeypatch):
    words = Tokenizer(models.WordPiece({"[UNK]": 0, "[CLS]": 1}, unk_token="[UNK]"))
    words.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    words.post_processor = processors.TemplateProcessing("[CLS] $A", special_tokens=[("[CLS]", 1)])
    words.save(str(tmp_path / "tokenizer.json"))
    (config := tmp_path / "config.yaml").write_text(
        f"\ufefftime_zone: Asia/Shanghai\r\ntokenizer: {tmp_path}/tokenizer.json\r\ncache_mb: 1\r\n"
    )
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setenv("HF_HOME", str(tmp_path / "empty"))
    monkeypatch.setenv("TZ", "America/Lima")

    with Server(tmp_path, "--config", str(config)) as server:
        users = [User(server, str(n)) for n in range(3)]
        for user in users:
            user.add(
                *small_talk(300), turn(f"Ferry {user.id} was late", at="2024-05-10T00:30+08:00")
            )
        for user in users * 2:  # more than the cache holds
            context = user.context("ferry", max_tokens=40)
            assert f"[Fri 2024-05-10]\nuser: Ferry {user.id} was late" in context.text
            assert context.token_count == len(context.text.split())


def test_logs_hold_no_conversation_text(server, user):
    user.add(turn("The quokka's name is Pemberton.", id="t"))
    user.context("quokka")
    with refused("ALREADY_EXISTS"):
        user.add(turn("The quokka bites.", id="t"))
    with refused("INVALID_ARGUMENT"):
        user.add(turn("quokka", "quokka"))
    for log in server.log_file, *server.data_dir.rglob("valkey.log"):
        assert "quokka" not in log.read_text()
