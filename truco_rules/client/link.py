"""A table's link, and the requests that are made of it."""

from __future__ import annotations

import contextlib
import json
import re
import ssl
import time
from dataclasses import dataclass
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import httpx
import msgspec

from truco_rules.client.errors import (
    ClientError,
    ProtocolError,
    distrusting,
    harmless_json,
    unreachable,
)
from truco_rules.engine.setups import SetupError
from truco_rules.language.ruleset import Ruleset
from truco_rules.loading import loads
from truco_rules.protocol.encoding import Json
from truco_rules.protocol.requests import Body, SeatRequest
from truco_rules.protocol.server_messages import Seated, ServerRefusal
from truco_rules.text.diagnostics import RulesetError
from truco_rules.text.messages import Message

PATIENCE = 15  # seconds, for any one answer
MOST_BYTES = 2**21

_PATH = re.compile(r"/t/([\w-]{1,100})/?", re.ASCII)


def _with_scheme(link: str) -> str:
    """`truco serve` is reached by a port or a numeric address. A site's bare name gets TLS."""
    if "://" in link:
        return link
    parts = urlsplit(f"//{link}")
    is_numeric = re.fullmatch(r"[\d.]+|.*:.*", parts.hostname or "")
    is_direct = parts.port != 443 and (parts.port or is_numeric)
    return f"{'http' if is_direct else 'https'}://{link}"


@dataclass(frozen=True)
class TableLink:
    scheme: str
    server: str  # with its port, if it has one
    table: str

    @classmethod
    def parse(cls, written: str) -> TableLink:
        with contextlib.suppress(ValueError):
            parts = urlsplit(_with_scheme(written.strip()))
            path, server = _PATH.fullmatch(parts.path), parts.netloc.lower()
            is_plain = server.isprintable() and not re.search(r"[@\s%\\]", server)
            is_web = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
            if path and is_plain and is_web:
                return cls(parts.scheme, server.encode("idna").decode(), path[1])
        raise SetupError(
            Message("that is not a table's link, which looks like http://192.168.1.5:8000/t/ID")
        )

    def __str__(self) -> str:
        return f"{self.scheme}://{self.server}/t/{self.table}"

    @property
    def socket(self) -> str:
        return f"{self.scheme.replace('http', 'ws')}://{self.server}/api/tables/{self.table}/socket"

    def rules(self, language: str) -> Ruleset:
        with distrusting():
            data = msgspec.convert(json.loads(self.request("", language))["rules"], Json)
            try:
                return loads(data)
            except RulesetError as error:
                message = Message(
                    "this release cannot play the table's rules: {problem}",
                    problem=error.diagnostics[0].sentences[0],
                )
                raise ClientError(message) from None

    def sit(self, name: str, seat: int | None, language: str) -> tuple[int, str]:
        """The seat taken, and its token."""
        content = self.request("/seats", language, SeatRequest(name, seat))
        with distrusting():
            seated = msgspec.json.decode(content, type=Seated)
        return seated.seat, seated.token

    def request(
        self, path: str, language: str, body: Body | None = None, token: str | None = None
    ) -> bytes:
        """httpx follows no redirect, so a server cannot send its clients to another."""
        url = f"{self.scheme}://{self.server}/api/tables/{self.table}{path}"
        # Uncompressed, so that the limit on an answer's size also bounds the memory that it takes.
        headers = {"Accept-Language": language, "Accept-Encoding": "identity"}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        deadline, content = time.monotonic() + PATIENCE, b""
        try:
            with httpx.stream(
                "POST" if body else "GET",
                url,
                json=msgspec.to_builtins(body),
                headers=headers,
                timeout=PATIENCE,
                # The socket ignores ALL_PROXY, which httpx would read, and both must go one way.
                trust_env=False,
                proxy=None if proxy_bypass(self.server) else getproxies().get(self.scheme),
                verify=ssl.create_default_context(),
            ) as answer:
                for chunk in answer.iter_raw():
                    content += chunk
                    if len(content) > MOST_BYTES or time.monotonic() > deadline:
                        raise ProtocolError
        except (httpx.HTTPError, httpx.InvalidURL, ImportError, ValueError) as error:
            raise unreachable(self.server, error) from None
        if answer.is_success:
            return content
        try:
            with distrusting():
                refusal = msgspec.convert(harmless_json(content)["error"], ServerRefusal)
        except ProtocolError:  # a proxy's page, or another program's
            raise unreachable(self.server, f"HTTP {answer.status_code}") from None
        raise ClientError(refusal.message, refusal.code)
