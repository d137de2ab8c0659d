import os
import shutil
import uuid

import pytest
from hypothesis import HealthCheck, settings

from benchmarks.server import Server
from tests.client import User

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("shared")) as running:
        yield running
    assert "ERROR" not in running.log_file.read_text()


@pytest.fixture
def own_server(tmp_path):
    """For tests that stop, kill or restart it."""
    with Server(tmp_path) as running:
        yield running


@pytest.fixture
def user(server):
    return User(server, uuid.uuid4().hex)


@pytest.fixture(scope="session")
def program():
    """Finds a program that pip cannot install. CI has them all, so there it may not be missing."""

    def find(name):
        if not (path := shutil.which(name)):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
        return path

    return find
