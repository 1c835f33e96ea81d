"""Start a server, and stop it cleanly."""

from __future__ import annotations

import contextlib
import ipaddress
import socket
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

import uvicorn
from filelock import FileLock, Timeout

from truco_rules.engine.setups import SetupError
from truco_rules.records.saving import records_directory
from truco_rules.server.addresses import reachable_at
from truco_rules.server.http.app import application
from truco_rules.server.limits import Limits
from truco_rules.server.store.database import is_url, open_database
from truco_rules.server.store.table_logs import Store
from truco_rules.server.tables.rooms import Rooms
from truco_rules.text.diagnostics import printable
from truco_rules.text.messages import Message

_PING_SECONDS = 15
_SHUTDOWN_SECONDS = 5


@dataclass(frozen=True)
class ServerOptions:
    host: str = "127.0.0.1"
    port: int = 8000
    database: str | None = None
    public_url: str | None = None
    proxies: tuple[str, ...] = ()  # whose forwarded headers are believed
    pace: float = 1.0
    limits: Limits = field(default_factory=Limits)
    solutions: int = 0  # megabytes of disk for the solutions that the server makes


def default_database() -> Path:
    return records_directory().with_name("tables.sqlite3")


def serve(options: ServerOptions, on_ready: Callable[[list[str], bool], None]) -> None:
    """Serve until stopped. `on_ready` gets the addresses, and whether others can reach them."""
    location = options.database or str(default_database())
    with _listening(options.host, options.port) as listener, _alone_with(location):
        host, port = listener.getsockname()[:2]
        hosts = reachable_at(host)
        urls = [f"http://{f'[{each}]' if ':' in each else each}:{port}" for each in hosts]
        is_open = not ipaddress.ip_address(hosts[0]).is_loopback
        store = Store(open_database(location))
        rooms = Rooms(store, options.limits, options.pace, options.solutions)
        config = uvicorn.Config(
            application(
                rooms, options.public_url, urls[0] if is_open and not options.proxies else None
            ),
            ws="websockets-sansio",
            ws_max_size=options.limits.message_bytes,
            ws_ping_interval=_PING_SECONDS,
            ws_ping_timeout=_PING_SECONDS,
            ws_per_message_deflate=False,
            proxy_headers=bool(options.proxies),
            forwarded_allow_ips=list(options.proxies),
            timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
            server_header=False,
            # uvicorn's access log names each path, and a table's path lets anyone in.
            access_log=False,
            log_config=None,
            log_level="warning",
        )
        shown = [options.public_url] if options.public_url else urls
        _Server(config, rooms, lambda: on_ready(shown, is_open)).run([listener])


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, rooms: Rooms, on_ready: Callable[[], None]) -> None:
        super().__init__(config)
        self.rooms, self.on_ready = rooms, on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self.on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Open streams end when they see this. uvicorn would otherwise wait for them.
        self.rooms.workers.is_stopping = True
        self.rooms.changes.stop()
        await super().shutdown(sockets)


def _listening(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        is_dual = host == "::" and socket.has_dualstack_ipv6()  # guests are given IPv4 addresses
        listener = socket.create_server(
            (host, port), family=family, backlog=2048, dualstack_ipv6=is_dual
        )
    except (OSError, UnicodeError, TypeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        message = Message(
            "cannot listen on {host}, port {port} ({cause}); try another --port or --host",
            host=printable(host),
            port=port,
            cause=cause,
        )
        raise SetupError(message) from None
    # Connections inherit these options. The time-out closes one whose client never reads.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 2000 * _PING_SECONDS)
    return listener


@contextlib.contextmanager
def _alone_with(location: str) -> Iterator[None]:
    """Lock a SQLite file for this server, since SQLite cannot announce another's moves."""
    if is_url(location):
        yield
        return
    Path(location).parent.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(f"{Path(location).resolve()}.lock").acquire(timeout=0)
    except Timeout:
        message = Message(
            "another server is using {path}; only PostgreSQL can be shared",
            path=printable(location),
        )
        raise SetupError(message) from None
    with lock:
        yield
