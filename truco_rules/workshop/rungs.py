"""A chant's calls as a table, even while the chant has errors."""

from __future__ import annotations

from functools import cached_property

from truco_rules.language.build_chants import opens_of, raises_of
from truco_rules.language.layers import Data
from truco_rules.language.values import defaults
from truco_rules.workshop.keys import root

PAYS = ("accepted", "adds")
DECLINED_FIRST = 1  # what a declined opening pays, unless it says otherwise


class Rungs:
    def __init__(self, name: str, chant: Data) -> None:
        self.calls: Data = chant.get("calls", {})
        whole = {**chant, "calls": self.calls}
        self.opens = [call for call in opens_of(whole) if call in self.calls]
        self.raises = {
            call: [other for other in raises_of(whole, call) if other in self.calls]
            for call in self.calls
        }
        self.uncalled: int = {**defaults("chants", name), **chant}.get("uncalled", 0)
        opens = root().at(("chants", name, "opens"))
        self.has_one_opening = bool(opens and opens.rule.get("maxItems") == 1)

    @cached_property
    def order(self) -> list[str]:
        """Each call comes before those that raise it. Any that cannot be made come last."""
        seen, finished = set[str](), list[str]()

        def visit(names: list[str]) -> None:
            for name in reversed(names):
                if name not in seen:
                    seen.add(name)
                    visit(self.raises[name])
                    finished.append(name)

        visit(self.opens)
        return [*reversed(finished), *(name for name in self.calls if name not in seen)]

    @property
    def is_straight(self) -> bool:
        """Whether no call can be skipped."""
        return all(len(names) <= 1 for names in (self.opens, *self.raises.values()))

    def below(self, name: str) -> list[str]:
        return [other for other in self.order if name in self.raises[other] and other != name]

    def above(self, name: str) -> list[str]:
        return [
            other
            for other in self.order[self.order.index(name) + 1 :]
            if other in self.raises[name]
        ]

    @cached_property
    def stakes(self) -> dict[str, int | None]:
        """What each call comes to, where that is the same number however it is reached."""
        stakes: dict[str, int | None] = {}
        for name in self.order:
            accepted, adds = (self.calls[name].get(key) for key in PAYS)
            earlier = self._earlier(name, stakes, 0)
            if isinstance(adds, int) and earlier is not None:
                stakes[name] = earlier + adds
            else:
                stakes[name] = accepted if isinstance(accepted, int) else None
        return stakes

    def usual_decline(self, name: str) -> int | None:
        """What declining it pays when it does not say, if that is always the same."""
        return self._earlier(name, self.stakes, DECLINED_FIRST)

    def _earlier(self, name: str, stakes: dict[str, int | None], at_first: int) -> int | None:
        ways = {stakes.get(other) for other in self.calls if name in self.raises[other]}
        if name in self.raises[name]:
            return None
        ways |= {at_first} if name in self.opens else set()
        return ways.pop() if len(ways) == 1 else None
