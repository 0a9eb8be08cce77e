import os
from pathlib import Path

import pytest

import plumb


@pytest.fixture(scope="session")
def source():
    return Path(__file__).parents[2]


@pytest.fixture(scope="session")
def demo(tmp_path_factory):
    """Expected values in it are those of docs/demo.md."""
    folder = tmp_path_factory.mktemp("demo")
    plumb.write_demo(folder)
    return folder


@pytest.fixture(scope="session")
def world(demo):
    return plumb.open_client(demo)


@pytest.fixture(scope="session")
def real():
    if not os.environ.get("PLUMB_TEST_DATA"):
        pytest.skip("PLUMB_TEST_DATA is not set")
    return Path(os.environ["PLUMB_TEST_DATA"])
