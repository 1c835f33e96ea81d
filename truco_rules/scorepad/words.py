"""The scorepad's words: for what was said, for its columns, and for what is due in a hand."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import Any

from truco_rules.engine.position import NOBODY, Position
from truco_rules.engine.rules import envido
from truco_rules.engine.setups import SetupError
from truco_rules.language.ruleset import Ruleset
from truco_rules.scorepad.ladders import spoken
from truco_rules.scorepad.pad import Scorepad
from truco_rules.scorepad.questions import Question
from truco_rules.text.messages import Message, all_of, any_of
from truco_rules.text.user_text import MAX_NAME, name_key, one_line
from truco_rules.wording.translator import Translator, capitalized


def checked_names(rules: Ruleset, players: int, names: Sequence[str]) -> list[str]:
    """Each on one line. Raises SetupError unless there is one for each team or each player."""
    kept, counts = [*map(one_line, names)], sorted({max(rules.teams_of(players)) + 1, players})
    if kept and len(kept) not in counts:
        raise SetupError(
            Message("give {counts} names, not {given}", counts=any_of(counts), given=len(kept))
        )
    for index, name in enumerate(kept):
        if len(name) > MAX_NAME:
            raise SetupError(Message("a name may have {most} characters at most", most=MAX_NAME))
        if name and name_key(name) in map(name_key, kept[:index]):
            raise SetupError(Message('the name "{name}" is given twice', name=name))
    return kept


class PadWords:
    """`names` has one for each column or for each seat, and any may be empty."""

    def __init__(self, rules: Ruleset, players: int, names: Sequence[str], _: Translator) -> None:
        self._rules, self._, teams = rules, _, rules.teams_of(players)
        numbered = [_("Player {number}", number=seat + 1) for seat in range(players)]
        usual = numbered if max(teams) > 1 else [_("Us"), _("Them")]
        by_seat = list(names) if len(names) == players else [""] * players
        if len(names) == players:
            names = [
                _.say(all_of(n for n, own in zip(by_seat, teams, strict=True) if n and own == team))
                for team in range(len(usual))
            ]
        self.columns = [name or other for other, name in zip_longest(usual, names[: len(usual)])]

        def unnamed(seat: int) -> str:
            team, place = self.columns[teams[seat]], teams[: seat + 1].count(teams[seat])
            is_alone = players == len(usual)
            return team if is_alone else _("{team} (player {number})", team=team, number=place)

        self.seats = [name or unnamed(seat) for seat, name in enumerate(by_seat)]

    def side(self, position: Position, side: int) -> str:
        teams = position.seating.teams_of_side[side]
        return self._.say(all_of(self.columns[team] for team in teams))

    def mano(self, seat: int) -> str:
        word = capitalized(self._.say(self._rules.word("mano")))
        return f"{word}: {self.seats[seat] if seat < len(self.seats) else seat + 1}"

    def outcome(self, pad: Scorepad) -> list[str]:
        _, winner = self._, pad.now.winner
        if pad.winner is not None and pad.best_of > 1:
            return [_("The series goes to {name}.", name=self.columns[pad.winner])]
        return (
            [] if winner == NOBODY else [_("The match goes to {name}.", name=self.columns[winner])]
        )

    def row(self, entry: Mapping[str, Any]) -> str:
        """What a line of the log says, without who is paid."""
        _, rules, codes = self._, self._rules, entry.get("said")
        if entry["op"] == "mano":
            return self.mano(entry["seat"])
        if entry["op"] == "points":
            count = abs(entry["points"])
            if entry["points"] < 0:
                return _.ngettext("{count} point off", "{count} points off", count)
            return _.ngettext("{count} point", "{count} points", count)
        if not codes:
            return _("hand with no winner") if entry["team"] is None else _("hand with no call")
        first = rules.moves.get(codes[0])
        return ", ".join(_.say(spoken(rules, code, first.chant if first else "")) for code in codes)

    def question(self, position: Position, question: Question) -> Question:
        """In words, with labels for its `choices` unless it asks for a number."""
        _, text = self._, self._.say(question.text)
        choices = {
            "yes_or_no": [_("no"), _("yes")],
            "side": [self.side(position, side) for side in (0, 1)],
        }.get(question.kind, [*map(_.say, question.choices)])
        if question.side != NOBODY:
            text = f"{self.side(position, question.side)}: {text}"
        return replace(question, text=text, choices=tuple(choices), about=_.say(question.about))

    def notices(self, position: Position) -> list[str]:
        """What is special about a hand, or about the end of a match."""
        _, found = self._, []
        rules = self._rules.decided(position.memory.decided)
        if position.winner != NOBODY:
            tie_break = _(
                "Of two who get there together, the one who had more points wins, "
                "or else the one nearer the {mano}.",
                mano=self._rules.word("mano"),
            )
            return [tie_break] * (position.score.count(position.score[position.winner]) > 1)
        if (lone := rules.lone_seat(position.players, position.deal_mano)) is not None:
            found.append(_("Alone in this hand: {name}.", name=self.seats[lone]))
        if position.duel != NOBODY:
            mano, rival = (self.seats[s] for s in position.seats(position.in_hand(), position.mano))
            numbers = {"number": position.duel + 1, "count": position.players // 2}
            found.append(
                _(
                    "Duel {number} of {count}: {mano} against {rival}.",
                    mano=mano,
                    rival=rival,
                    **numbers,
                )
            )
        if rules.brink and (position.brink_side != NOBODY or "brink.both" in position.base_rules):
            found += [f"{capitalized(_.say(rules.brink.say))}."] if rules.brink.say else []
            if position.deciding:
                name = self.side(position, position.brink_side)
                found.append(_("{name}: play this hand, or not?", name=name))
            elif position.brink_side == NOBODY:
                found.append(_("Both teams are about to win."))
                found += [_("The cards are played blind.")] * position.blind
        if envido.is_forced(position, rules) and not position.sung:
            found.append(_("Counts are compared before any card."))
        return found
