"""The service worker that lets a scorepad's page be reloaded with no connection."""

from __future__ import annotations

import hashlib
from functools import cache

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from truco_rules.server.http.templates import WEB, render

_NOT_KEPT = ("workshop", "club")  # no pad loads them


@cache
def _script() -> str:
    found = (path.relative_to(WEB) for path in sorted(WEB.rglob("*")))
    files = [
        p for p in found if p.suffix in (".js", ".css", ".svg") and p.parts[0] not in _NOT_KEPT
    ]
    digest = hashlib.sha256(b"".join((WEB / path).read_bytes() for path in files)).hexdigest()
    listed = " ".join(f"/web/{path.as_posix()}" for path in files)
    return render("pad/worker.js", files=listed, digest=digest)


def _worker(_request: Request) -> Response:
    return Response(_script(), media_type="text/javascript")


# A worker may serve only the pages beneath its own address.
route = Route("/s/worker.js", _worker)
