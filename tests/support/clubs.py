"""A club as its organiser's device sees it."""

import secrets

from support.devices import Device

GAME = {"rules": "argentino", "players": 4, "target": 30}


class Club:
    """Ana makes it, so she is member 1, and `names` follow in their order."""

    def __init__(self, site, names="Beto Caro Dani", name="El club", game=GAME, **options):
        self.site, self.ana = site, Device(site, "Ana")
        made = self.ana.ask("POST /api/clubs", name=name, organiser="Ana", game=game, **options)
        self.id = made["id"]
        if names:
            self.ask("POST /members", names=names.split() if isinstance(names, str) else names)

    def _line(self, line):
        method, _space, path = line.partition(" ")
        return f"{method} /api/clubs/{self.id}{path}"

    def request(self, line, by=None, **body):
        """The line's path follows the club's own, as in "GET /table"."""
        return (by or self.ana).request(self._line(line), **body)

    def ask(self, line, by=None, **body):
        return (by or self.ana).ask(self._line(line), **body)

    @property
    def state(self):
        return self.ask("GET")

    @property
    def matches(self):
        found, after = [], ""
        while after is not None:
            page = self.ask(f"GET /matches?after={after}")
            found, after = found + page["matches"], page["next"]
        return found

    def admit(self, name, **changes):
        """The device of someone who has asked to be the member of that name, and was let in."""
        device = Device(self.site, name)
        self.ask("POST /requests", by=device, name=name)
        (asked,) = self.state["requests"]
        self.ask(f"PUT /requests/{asked['id']}")
        if changes:
            self.ask(f"PUT /members/{self.ask('GET', by=device)['you']['member']}", **changes)
        return device

    def try_result(self, *scores, sides=((1, 2), (3, 4)), by=None, **options):
        options.setdefault("id", secrets.token_hex(8))
        return self.request("POST /results", by, sides=sides, scores=scores, **options)

    def enter(self, *scores, **options):
        status, answer = self.try_result(*scores, **options)
        assert status == 200, answer
        return answer
