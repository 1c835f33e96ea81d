"""A club's scorepads and tables, as its members' phones use them."""

import secrets

from support.serving import play_on
from support.sites import until

GAME = {"rules": "argentino-tradicional", "players": 2, "target": 3}
SIDES = [[1], [2]]


class Pad:
    """Each one is another phone."""

    def __init__(self, site, game):
        self.site, self.path, self.device = site, f"/api/pads/{game['id']}", secrets.token_hex(4)
        self.headers = {"Authorization": f"Bearer {game['path'].partition('#')[2]}"}

    @property
    def state(self):
        return self.site.request(self.path)[1]

    def entry(self, op, **fields):
        return {"id": secrets.token_hex(8), "seen": self.state["version"], "op": op, **fields}

    def send(self, *entries):
        body = {"device": self.device, "entries": entries}
        status, answer = self.site.request(f"{self.path}/entries", body, self.headers)
        assert status == 200, answer
        return entries[-1]["id"]

    def give(self, team, points=3):
        return self.send(self.entry("points", team=team, points=points))

    def strike(self, line):
        self.send(self.entry("strike", line=line))


def seated(club, table):
    """The clients of Ana, who has a phone, and of Beto, who has only the link."""
    club.ana.sit(table)
    return [club.ana.client(table), club.site.client(table, club.site.sit(table, "beto"))]


def folding(loser):
    """A way to choose moves in which one seat never wins a point."""

    def choose(client):
        wanted = ("mazo", "no_quiero") if client.view["seat"] == loser else ("pass", "truco")
        legal = client.view["legal"]
        return next((move for move in wanted if move in legal), legal[0])

    return choose


def play_out(clients, loser):
    until(clients, lambda client: client.table["phase"] == "playing")
    choose = folding(loser)
    play_on(clients, lambda _legal: choose(next(each for each in clients if each.is_asked)))


def draw_cup(club, names="Ana Beto Caro Dani"):
    """The path of a knockout's requests."""
    entrants = [[name] for name in names.split()]
    asked = {"id": secrets.token_hex(8), "name": "Copa", "entrants": entrants}
    return f"/tournaments/{club.ask('POST /tournaments', format='knockout', **asked)['number']}"


def fixture_of(club, key):
    rounds = club.ask("GET /tournaments/1")["rounds"]
    return next(each for round_ in rounds for each in round_["fixtures"] if each["key"] == key)


def for_fixture(club, key):
    """The fields that ask for a game. The entrants were listed in the order of their numbers."""
    sides = [[entrant + 1] for entrant in fixture_of(club, key)["sides"]]
    return {"tournament": 1, "fixture": key, "sides": sides}


def scores_of(club, status="counted"):
    return [match["score"] for match in reversed(club.matches) if match["status"] == status]
