import pytest
from support.serving import Server
from support.sites import GENEROUS


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), *GENEROUS) as running:
        yield running
