import contextlib

import pytest
from support import THOROUGH
from support.databases import running_cluster
from support.serving import Server
from support.sites import GENEROUS, Site

BACKENDS = ["sqlite", "postgresql"]


@pytest.fixture(scope="session")
def cluster():
    with running_cluster() as running:
        yield running


@pytest.fixture(scope="session")
def sqlite_servers(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("sqlite"), *GENEROUS) as server:
        yield [server]


@pytest.fixture(scope="session")
def postgresql_servers(tmp_path_factory, cluster):
    folder, db = tmp_path_factory.mktemp("postgresql"), cluster.new_database()
    with Server(folder, *GENEROUS, db=db) as first, Server(folder, *GENEROUS, db=db) as second:
        yield [first, second]


@contextlib.contextmanager
def visited(servers):
    site = Site(*servers)
    before = site.logged.count("Traceback")
    yield site
    site.close()
    assert site.logged.count("Traceback") == before, site.logged


@pytest.fixture(params=BACKENDS)
def site(request):
    """One server on SQLite, or two on PostgreSQL with each table's players split between them."""
    with visited(request.getfixturevalue(f"{request.param}_servers")) as found:
        yield found


@pytest.fixture(params=BACKENDS if THOROUGH else BACKENDS[:1])
def single(request):
    """For what should not depend on the database, so that only a thorough run tries both."""
    with visited(request.getfixturevalue(f"{request.param}_servers")) as found:
        yield found


@pytest.fixture(params=BACKENDS)
def db(request, tmp_path):
    """An empty database."""
    if request.param == "sqlite":
        return tmp_path / "tables.sqlite3"
    return request.getfixturevalue("cluster").new_database()


@pytest.fixture
def on_sqlite(sqlite_servers):
    with visited(sqlite_servers) as found:
        yield found
