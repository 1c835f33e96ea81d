"""The servers of one database, taken in turn, and what their tests have in common."""

import itertools
import json
import random
import time
from functools import cache

from jsonschema import Draft202012Validator

from support import ROOT
from support.serving import PATIENCE

# Tests do in seconds what takes people days.
GENEROUS = [
    f"--limit={name}=1000000"
    for name in (
        "requests_a_minute",
        "tables_a_day",
        "messages_a_second",
        "talk_a_minute",
        "people_a_day",
        "clubs_a_day",
        "pads_a_day",
        "claims_an_hour",
        "exports_an_hour",
    )
] + ["--limit=job_seconds=60"]
_checked = set()


class Site:
    """It has a Server's methods, and hands each call to the next server."""

    def __init__(self, *servers):
        self.servers, self.db = servers, servers[0].db
        self._next, self._clients = itertools.cycle(servers), []

    def __getattr__(self, name):
        return getattr(next(self._next), name)

    def client(self, *arguments, **options):
        self._clients.append(next(self._next).client(*arguments, **options))
        return self._clients[-1]

    def seated(self, people=2, rules="argentino-tradicional", **options):
        """A new table, and a client for each person who has sat at it."""
        table = self.open_table(rules, **{"seats": ["human"] * people, **options})
        tokens = [self.sit(table, name) for name in "ABCDEF"[:people]]
        return table, self.join(table, tokens)

    def playing(self, people=2, rules="argentino-tradicional", **options):
        table, clients = self.seated(people, rules, start="when_full", **options)
        until(clients, lambda client: client.view)
        return table, clients

    def join(self, table, tokens):
        clients = [self.client(table, token) for token in tokens]
        seats = [client.table["you"] for client in clients if client.token]
        until(clients, lambda client: all(client.table["seats"][s]["present"] for s in seats))
        return clients

    @property
    def logged(self):
        return "".join(server.log.read_text() for server in self.servers)

    def close(self):
        """The clients, once all that they were sent is checked against the schema."""
        for client in self._clients:
            client.close()
        for client in self._clients:
            for message in client.received:
                if (shape := _shape(message)) not in _checked:
                    _validator(message["type"]).validate(message)
                    _checked.add(shape)


def _shape(value, key=None):
    """All of a message that the schema looks at, so that its like need not be checked again."""
    if isinstance(value, dict):
        if key in ("view", "cards"):
            return key == "view" and tuple(value)
        return tuple((name, _shape(item, name)) for name, item in value.items())
    if isinstance(value, list):
        return frozenset(map(_shape, value)) if key in ("events", "lines") else list
    return value if key in ("type", "phase", "protocol") else (type(value), str(value)[:1] == "-")


@cache
def _validator(kind):
    schema = json.loads((ROOT / "schemas/protocol.schema.json").read_text())
    return Draft202012Validator(schema["$defs"]["server"]["$defs"][kind])


def until(clients, condition):
    for client in clients:
        client.until(lambda client=client: condition(client))


def asked(clients):
    """The client whose move it is, once all have heard of it, or None if the series is over."""
    while True:
        at = max(client.state["at"] for client in clients)
        until(clients, lambda client, at=at: client.state["at"] >= at)
        if any(client.state["at"] != at for client in clients):
            continue
        found = next((client for client in clients if client.is_asked), None)
        if found or clients[0].table["phase"] == "over":
            return found
        clients[0].receive()


def chooser(seed):
    """Mostly cards, so that hands go deep."""
    luck = random.Random(seed)

    def choose(legal):
        weights = [8 if m[0].isdigit() or m[0].isupper() or m == "pass" else 1 for m in legal]
        return luck.choices(legal, weights)[0]

    return choose


def code_of(answer):
    """The status and the code of a failure, which must have the shape of one."""
    status, body = answer
    assert 400 <= status < 500 or status == 503, answer
    assert list(body) == ["error"]
    assert list(body["error"]) == ["code", "message"]
    assert body["error"]["message"].strip()
    return status, body["error"]["code"]


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return found


def end_hand(clients):
    """Whoever is asked folds as soon as they may, until there is a new deal."""
    number = clients[0].view["history"][0]["number"]
    while (mover := asked(clients)).view["history"][0]["number"] == number:
        mover.move("mazo" if "mazo" in mover.view["legal"] else mover.view["legal"][0])
