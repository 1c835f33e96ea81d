"""A club's tournament, as an organiser's device sees it."""

import hashlib
import secrets

_NAMES = """Ana Beto Caro Dani Elsa Fede Gabi Hugo Inés Juan Kiko Lola Mario Nora Omar Paula Quique
Rosa Saúl Tere Ulises Vera Walter Ximena"""
NAMES = _NAMES.split()
_SURNAMES = ("Fernández", "Rodríguez", "Gutiérrez", "Pereira", "Sosa", "Nascimento", "Domínguez")


def pairs(count):
    """With surnames, so that they are as long as a real list's."""
    names = (f"{NAMES[n % 24]} {_SURNAMES[(n + n // 24) % 7]}" for n in range(2 * count))
    return [[first, next(names)] for first in names]


def drawn_by_hand(seed, count):
    """The entrants, from 0, in the order that the page tells people to check."""
    codes = {hashlib.sha256(f"{seed}:{n + 1}".encode()).hexdigest(): n for n in range(count)}
    return [codes[code] for code in sorted(codes)]


class Tournament:
    def __init__(self, club, entrants=4, name="La copa", **terms):
        teams = pairs(entrants) if isinstance(entrants, int) else entrants
        terms.setdefault("id", secrets.token_hex(8))
        self.club = club
        self.number = club.ask("POST /tournaments", name=name, entrants=teams, **terms)["number"]
        self.page = f"/c/{club.id}/t/{self.number}"

    def _line(self, line):
        method, _space, path = line.partition(" ")
        return f"{method} /tournaments/{self.number}{path}"

    def request(self, line, by=None, **body):
        return self.club.request(self._line(line), by, **body)

    def ask(self, line, by=None, **body):
        return self.club.ask(self._line(line), by, **body)

    @property
    def state(self):
        return self.ask("GET")

    @property
    def fixtures(self):
        return {each["key"]: each for round_ in self.state["rounds"] for each in round_["fixtures"]}

    @property
    def ready(self):
        return [each for each in self.fixtures.values() if each["status"] == "ready"]

    def enter(self, fixture, *scores):
        self.ask("POST /results", **result(fixture, *scores))

    def confirm(self, line, **body):
        """Make a correction or a withdrawal, and give the sentences of its preview."""
        preview = self.ask(line, **body)
        self.ask(line, **body, stamp=preview["stamp"])
        return preview["sentences"]

    def correct(self, fixture, *scores):
        return self.confirm("POST /corrections", **result(fixture, *scores))

    def play_out(self, stage=""):
        """Whoever is earlier in the list wins each match whose key begins with `stage`."""
        while ready := [each for each in self.ready if each["key"].startswith(stage)]:
            for fixture in ready:
                first, second = fixture["sides"]
                self.enter(fixture, (30, 10) if first < second else (10, 30))


def result(fixture, *scores):
    """The body of a request that enters or corrects it."""
    own = {"fixture": fixture["key"], "sides": fixture["sides"], "scores": scores}
    return {"id": secrets.token_hex(8), **own}
