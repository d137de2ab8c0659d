import os
import shutil
import uuid

import pytest
from hypothesis import HealthCheck, settings

from benchmarks.server import Server
from tests.client import User
from tests.replicas import replicas

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--replicas",
        action="store_true",
        help="run the tests of the shared server against two replicas on a Redis Cluster",
    )


def pytest_collection_modifyitems(config, items):
    if config.getoption("replicas"):
        shared = (
            i for i in items if "server" in i.fixturenames and not hasattr(i.module, "server")
        )
        items[:] = shared


@pytest.fixture(scope="session")
def server(tmp_path_factory, pytestconfig):
    start = replicas if pytestconfig.getoption("replicas") else Server
    with start(tmp_path_factory.mktemp("shared")) as running:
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
