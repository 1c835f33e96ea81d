"""What a tournament's groups, rounds and matches are called, and what a change does to it."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from string import ascii_uppercase

from truco_rules.server.clubs.members import Member
from truco_rules.server.clubs.tournaments import Tournament
from truco_rules.text.messages import Message, listed
from truco_rules.tournaments import Fixture, changes


class Wording:
    def __init__(self, tournament: Tournament, everyone: Mapping[int, Member]) -> None:
        self._tournament, self._plan = tournament, tournament.plan
        self.names = [" / ".join(everyone[n].name for n in team) for team in tournament.entrants]
        knockout = [each for each in tournament.progress.fixtures if each.stage == "knockout"]
        self._knockout = {fixture.key: fixture for fixture in knockout}
        self._places: dict[str, tuple[int, int]] = {}  # in its round, and how many that round has
        for round_ in {fixture.round for fixture in knockout}:
            keys = [fixture.key for fixture in knockout if fixture.round == round_]
            self._places |= {key: (number, len(keys)) for number, key in enumerate(keys, 1)}

    def group(self, group: int | None) -> Message | None:
        """None where there is only one."""
        if group is None or self._plan.groups == 1:
            return None
        is_lettered = self._plan.groups <= len(ascii_uppercase)
        return Message("Group {name}", name=ascii_uppercase[group] if is_lettered else group + 1)

    def round(self, fixture: Fixture) -> Message:
        if fixture.stage == "group":
            return Message("Round {number}", number=fixture.round)
        count = self._places[fixture.key][1]
        named = {
            1: Message("Final"),
            2: Message("Semi-finals"),
            4: Message("Quarter-finals"),
            8: Message("Round of 16"),
        }
        return named.get(count) or Message("Round of {count}", count=2 * count)

    def title(self, fixture: Fixture) -> Message:
        if fixture.stage == "group":
            return listed(filter(None, [self.group(fixture.group), self.round(fixture)]))
        number, count = self._places[fixture.key]
        named = {1: Message("Final"), 2: Message("Semi-final {number}", number=number)}
        return named.get(count) or Message(
            "{round}, match {number}", round=self.round(fixture), number=number
        )

    def side(self, fixture: Fixture, index: int) -> str:
        """Its name, or else where it will come from."""
        entrant, source = fixture.sides[index], fixture.comes_from[index]
        if entrant is not None:
            return self.names[entrant]
        if source is None or fixture.is_walkover:
            return Message("Nobody")
        if source.fixture:
            earlier = self._knockout[source.fixture]
            if earlier.is_walkover:
                return Message("Nobody")
            if earlier.is_bye:
                return self.side(earlier, 0)
            return Message("Winner of: {match}", match=self.title(earlier))
        if group := self.group(source.group):
            return Message("{group}, place {place}", group=group, place=source.place)
        if self._plan.groups == 1:
            return Message("Place {place} in the standings", place=source.place)
        return Message("Place {place} of a group", place=source.place)

    def scores(self, scores: Sequence[Sequence[int]]) -> Message:
        return listed("–".join(map(str, score)) for score in scores)

    def result(self, fixture: Fixture) -> Message:
        return Message(
            "{side} against {rivals}, {scores}",
            side=self.side(fixture, 0),
            rivals=self.side(fixture, 1),
            scores=self.scores(fixture.scores),
        )

    def preview(
        self, after: Tournament, key: str | None = None, in_play: Collection[str | None] = ()
    ) -> list[Message]:
        """What a withdrawal does, or a correction to the fixture with that key.

        `in_play` has the keys of the fixtures that have a table or a scorepad open.
        """
        before = self._tournament
        found = changes(before.progress, after.progress)
        said = [
            *(
                Message("{name} will be withdrawn from the tournament.", name=self.names[entrant])
                for entrant in {*after.withdrawn} - {*before.withdrawn}
            ),
            *(
                Message("{name} will be back in the tournament.", name=self.names[entrant])
                for entrant in {*before.withdrawn} - {*after.withdrawn}
            ),
            *(self._correction(old, new) for old, new in found.fixtures if old.key == key),
        ]
        if not said:
            return [Message("This changes nothing.")]
        others = [(old, new) for old, new in found.fixtures if old.key != key]
        effects = [
            *self._results(others),
            *(
                Message(
                    "{side} against {rivals} is being played now, and will be called off.",
                    side=self.side(old, 0),
                    rivals=self.side(old, 1),
                )
                for old, _new in others
                if old.key in in_play
            ),
            *(
                sentence
                for old, new in others
                if not after.leavers(new)
                for sentence in self._meeting(old, new)
            ),
            *self._later_walkovers(after),
            *(
                Message(
                    "{name} will move from place {old} to place {new}.",
                    name=self.names[new.entrant],
                    old=old.place,
                    new=new.place,
                )
                for old, new in found.places
            ),
            *([self._champion(found.champion[1])] if found.champion else []),
        ]
        return said + (effects or [Message("Nobody changes place, and no other match changes.")])

    def _correction(self, old: Fixture, new: Fixture) -> Message:
        if not new.scores:
            return Message(
                "This result will be deleted, from the year's table too: {result}.",
                result=self.result(old),
            )
        winner = self.side(new, new.sides.index(new.winner))
        if not old.scores:
            return Message("The result will be: {result}.", result=self.result(new))
        return Message(
            "The result, {result}, will become {scores}: a win for {name}.",
            result=self.result(old),
            scores=self.scores(new.scores),
            name=winner,
        )

    def _results(self, changed: Sequence[tuple[Fixture, Fixture]]) -> Iterator[Message]:
        """The matches that were played, and stop or start counting. One may also only move."""

        def counted(fixtures: Sequence[Fixture]) -> dict[object, Fixture]:
            return {
                (each.stage, frozenset(each.sides)): each
                for each in fixtures
                if each.scores and not each.is_annulled
            }

        was, will_be = (counted([pair[index] for pair in changed]) for index in (0, 1))
        for fixture in (was[key] for key in was if key not in will_be):
            yield Message(
                "This will no longer count in the tournament, but stays in the year's table: "
                "{result}.",
                result=self.result(fixture),
            )
        for fixture in (will_be[key] for key in will_be if key not in was):
            yield Message("This will count again: {result}.", result=self.result(fixture))

    def _meeting(self, old: Fixture, new: Fixture) -> Iterator[Message]:
        """What becomes of a match that is not played yet."""
        title, side, rivals = self.title(new), self.side(new, 0), self.side(new, 1)
        if new.stage == "group" and new.is_walkover and not old.is_walkover:
            yield Message("{side} against {rivals} will not be played.", side=side, rivals=rivals)
        elif new.stage == "group" and old.is_walkover and not new.is_walkover:
            yield Message(
                "{side} against {rivals} will be played after all.", side=side, rivals=rivals
            )
        elif new.stage == "group" or new.scores:
            return
        elif new.is_over and new.winner is not None:
            yield Message(
                "{match}: {name} will go through without playing.",
                match=title,
                name=self.names[new.winner],
            )
        elif new.is_walkover:
            yield Message("{match}: nobody is left to play it.", match=title)
        elif new.is_ready:
            yield Message(
                "{match}: {side} will play {rivals}.", match=title, side=side, rivals=rivals
            )
        elif not new.is_bye and (old.is_ready or old.is_over):
            yield Message("{match}: it will wait for earlier results.", match=title)
        else:
            for entrant in new.sides:
                if entrant is not None and entrant not in old.sides:
                    yield Message(
                        "{match}: {name} will wait for a rival.",
                        match=title,
                        name=self.names[entrant],
                    )

    def _later_walkovers(self, after: Tournament) -> Iterator[Message]:
        """A withdrawal also decides a match whose other side is not known yet."""
        before = self._tournament
        for old, new in zip(before.progress.fixtures, after.progress.fixtures, strict=True):
            for entrant in {*after.leavers(new)} - {*before.leavers(old)}:
                yield Message(
                    "{match}: whoever was to meet {name} will go through without playing.",
                    match=self.title(new),
                    name=self.names[entrant],
                )
            if not new.is_over and not new.is_ready:
                for entrant in {*before.leavers(old)} - {*after.withdrawn}:
                    yield Message(
                        "{match}: {name} will wait for a rival.",
                        match=self.title(new),
                        name=self.names[entrant],
                    )
        were, will_be = _unplaced_leavers(before), _unplaced_leavers(after)
        for entrant in will_be - were:
            yield Message(
                "If {name} comes through the group, their first rival in the knockout will go "
                "through without playing.",
                name=self.names[entrant],
            )
        for entrant in were - {*after.withdrawn}:
            yield Message(
                "If {name} comes through the group, they will play in the knockout.",
                name=self.names[entrant],
            )

    def _champion(self, entrant: int | None) -> Message:
        if entrant is None:
            return Message("The tournament will no longer have a winner.")
        return Message("{name} will win the tournament.", name=self.names[entrant])


def _unplaced_leavers(tournament: Tournament) -> set[int]:
    """Those who withdrew after their last group match, and may yet be put in the knockout."""
    plan, progress = tournament.plan, tournament.progress
    placed = {side for each in progress.fixtures if each.stage == "knockout" for side in each.sides}
    playing = {each.group for each in progress.fixtures if not each.is_over}
    return {
        row.entrant
        for group, table in enumerate(progress.standings)
        for row in table
        if plan.format == "groups" and (group in playing or row.place <= plan.advance)
        if row.entrant in tournament.withdrawn and not row.has_left and row.entrant not in placed
    }
