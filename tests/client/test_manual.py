"""What the manual says of servers and clients, done as it is written there."""

import contextlib
import hashlib
import http.client
import json
import os
import re
import shlex
import shutil
import socket
import ssl
import subprocess
import sys
import time

import pytest
from support import ROOT, truco, write
from support.joining import ONES
from support.serving import PATIENCE, Server, play_on

from truco_rules.cli.commands.join import join
from truco_rules.cli.commands.serve import serve

pytestmark = pytest.mark.slow

SERVING = (ROOT / "docs/serving.md").read_text("utf-8")
PROTOCOL = (ROOT / "docs/protocol.md").read_text("utf-8")

# As Debian's own: it logs every path, unless a server says otherwise.
MAIN_CONFIGURATION = """
daemon off;
master_process off;
pid nginx.pid;
error_log logs/error.log;
events {}
http {
    access_log logs/access.log;
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
    uwsgi_temp_path temp; scgi_temp_path temp;
    include truco.conf;
}
"""


def block(page, kind):
    (found,) = re.findall(rf"^```{kind}\n(.*?)^```", page, re.MULTILINE | re.DOTALL)
    return found


def command(holding):
    (found,) = [line for line in SERVING.splitlines() if holding in line]
    return found


def program(name):
    found = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    if found is None:
        give_up = pytest.fail if os.environ.get("TRUCO_REQUIRE_ALL") == "1" else pytest.skip
        give_up(f"{name} is not installed")
    return found


def run(*arguments, **options):
    return subprocess.run(
        *arguments, capture_output=True, text=True, check=True, timeout=PATIENCE, **options
    ).stdout


@contextlib.contextmanager
def nginx(directory, port, behind):
    site = block(SERVING, "nginx")
    for written, here in {
        "/etc/letsencrypt/live/truco.example.org": directory,
        "/var/log/nginx": directory / "logs",
        "truco.example.org": "localhost",
        "listen 443": f"listen 127.0.0.1:{port}",
        "127.0.0.1:8000": f"127.0.0.1:{behind}",
    }.items():
        assert written in site
        site = site.replace(written, str(here))
    write("truco.conf", site)
    write("nginx.conf", MAIN_CONFIGURATION)
    (directory / "logs").mkdir()
    certify = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost"
    certify += " -addext subjectAltName=DNS:localhost -keyout privkey.pem -out fullchain.pem"
    run([program("openssl"), *certify.split()])
    options = ["-p", directory, "-c", "nginx.conf", "-e", "logs/error.log"]
    with subprocess.Popen([program("nginx"), *options]) as process:
        try:
            while not (directory / "nginx.pid").exists():  # which it writes once it listens
                assert process.poll() is None
                time.sleep(0.01)
            yield
        finally:
            process.terminate()


def test_a_match_through_nginx(tmp_path, monkeypatch):
    program("nginx")
    with (
        socket.create_server(("127.0.0.1", 0)) as one,
        socket.create_server(("127.0.0.1", 0)) as two,
    ):
        port, behind = one.getsockname()[1], two.getsockname()[1]
    public = f"https://localhost:{port}"
    unit = shlex.split(re.search("ExecStart=(.*)", block(SERVING, "ini"))[1])
    here = {"8000": behind, "https://truco.example.org": public}
    here["/var/lib/truco/tables.sqlite3"] = tmp_path / "tables.sqlite3"
    options = [here.get(word, word) for word in unit[2:]]

    def open_table(source, **headers):
        trust = ssl.create_default_context(cafile="fullchain.pem")
        web = http.client.HTTPSConnection(
            "localhost", port, source_address=(source, 0), context=trust
        )
        with contextlib.closing(web):
            body = {"rules": "argentino", "target": 3, "seats": ["human", "random"]}
            web.request("POST", "/api/tables", json.dumps(body), {"Origin": public, **headers})
            return json.load(web.getresponse())

    with (
        Server(tmp_path, *options, "--limit", "tables_a_day=1") as server,
        nginx(tmp_path, port, behind),
    ):
        table = open_table("127.0.0.2")
        assert table["link"] == f"{public}/t/{table['id']}"
        # Guests are told apart by their own addresses, and cannot claim another.
        again = open_table("127.0.0.2", **{"X-Forwarded-For": "127.0.0.9"})
        assert again["error"]["code"] == "too-many-tables"
        assert "id" in open_table("127.0.0.3")

        assert "name its file in SSL_CERT_FILE" in truco("join", table["link"]).stderr
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "fullchain.pem"))
        assert "Match over." in truco("join", table["link"], typed=ONES).stdout
        server.kill()  # so that nginx has an error to log
        assert "HTTP 502" in truco("join", table["link"]).stderr
    logs = "".join(path.read_text() for path in [*(tmp_path / "logs").iterdir(), server.log])
    assert " GET 101 " in logs
    assert " GET 502 " in logs
    assert table["id"] not in logs


def test_a_sqlite_backup_made_during_a_match_restores_it(tmp_path):
    program("sqlite3")

    def as_written(holding):
        run(command(holding).replace("/var/lib/truco", str(tmp_path)), shell=True)

    with Server(tmp_path) as server:
        table = server.open_table(start="when_full")
        tokens = [server.sit(table, name) for name in ("Ana", "Bea")]
        with server.client(table, tokens[0]) as ana, server.client(table, tokens[1]) as bea:
            play_on([ana, bea], moves=2)
            saved = ana.view
            as_written(".backup")
            play_on([ana, bea], moves=1)
            assert ana.view != saved
    os.rename("backup.sqlite3", "mislaid")
    with pytest.raises(subprocess.CalledProcessError):  # sqlite3 would restore an empty database
        as_written(".restore")
    os.rename("mislaid", "backup.sqlite3")
    as_written(".restore")
    with Server(tmp_path) as server, server.client(table, tokens[0]) as ana:
        assert ana.view == saved


def test_checking_the_deals(server):
    program("sha256sum")
    table = server.open_table(seats=["human", "easy"], target=3, best_of=3, start="when_full")
    with server.client(table, server.sit(table)) as ana:
        ana.until(lambda: ana.view)
        promised = ana.table["seed_hash"]
        play_on([ana])
    record = server.request(f"/api/tables/{table}/record")[1]
    write("truco.yaml", record)
    assert run(command("sha256sum"), shell=True).split()[0] == promised
    assert run([sys.executable, "-c", block(SERVING, "py")]) == "The deals are the seed's.\n"

    write("truco.yaml", re.sub("(?m)^seed: .*", "seed: 7", record))
    assert run(command("sha256sum"), shell=True).split()[0] == hashlib.sha256(b"7").hexdigest()
    other = subprocess.run([sys.executable, "-c", block(SERVING, "py")], capture_output=True)
    assert b"The record differs" in other.stderr


def test_the_small_client(server):
    assert "Match over." in run([sys.executable, "-c", block(PROTOCOL, "python"), server.url])


def test_every_option_is_in_the_manual():
    manual = SERVING + (ROOT / "docs/online.md").read_text("utf-8")
    options = [name for each in (*serve.params, *join.params) for name in each.opts]
    assert [name for name in options if name.startswith("--") and name not in manual] == []


def test_every_request_message_and_code_is_in_the_manual():
    files = [*ROOT.glob("truco_rules/server/**/*.py"), *ROOT.glob("truco_rules/protocol/*.py")]
    source = "".join(path.read_text("utf-8") for path in files)
    codes = re.findall(r'Refused\(\s*"([\w-]+)"', source)
    paths = re.findall(r'routes.add\("\w+", "(/(?:api|healthz)[^"]*)"', source)
    paths = [path.replace("{id}", "ID").replace("{name}", "NAME") for path in paths]
    paths = [re.sub("^/api/(workshop|clubs/ID)/", "", path) for path in paths]
    letters = {"number": "N", "game": "G", "request": "R", "rules": "R"}
    paths = [re.sub(r"{(\w+).*?}", lambda found: letters[found[1]], path) for path in paths]
    schema = json.loads((ROOT / "schemas/protocol.schema.json").read_bytes())["$defs"]
    kinds = {**schema["client"]["$defs"], **schema["server"]["$defs"]}
    rules = [*kinds.values(), *schema["request"]["$defs"].values()]
    fields = [field for rule in rules for field in rule["properties"]]
    assert len(codes) > 30
    assert len(paths) > 10
    assert [name for name in [*codes, *paths, *kinds, *fields] if f"{name}`" not in PROTOCOL] == []
