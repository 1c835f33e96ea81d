"""Tell one reader what happens at the table."""

from __future__ import annotations

import dataclasses
from collections.abc import Sequence
from functools import partial
from itertools import starmap
from typing import TypeGuard

from truco_rules.engine import events
from truco_rules.engine.clauses.saying import FormulaSpeaker
from truco_rules.engine.view import Signal, View
from truco_rules.referee.arguments import check_argument
from truco_rules.referee.series import Series
from truco_rules.referee.settings import HUMAN, Player, Settings
from truco_rules.text.localized import base_language
from truco_rules.wording import house_rules, sentences
from truco_rules.wording.names import Name, group_names, seat_names
from truco_rules.wording.speech import Speech, speech_at
from truco_rules.wording.terms import Terms
from truco_rules.wording.translator import Translator, capitalized


class Narrator:
    """Words events for the reader at `seat`, who is called "you". It keeps no state.

    `players` gives who sits in each seat now, at a table where that can change.
    """

    def __init__(
        self,
        settings: Settings,
        translator: Translator,
        seat: int | None = None,
        players: Sequence[Player] = (),
    ) -> None:
        check_argument("settings", settings, Settings)
        if players:
            settings = dataclasses.replace(settings, names=tuple(each.name for each in players))
        self.settings, self.translator = settings, translator
        self.terms = Terms(settings.rules, translator)
        self._seats = seat_names(settings, translator, seat)
        # A team keeps its people's names while a bot stands in for one of them.
        self._groups = partial(group_names, settings, translator, seat, tuple(self._seats))
        for number, player in enumerate(players):
            if settings.seats[number] == HUMAN and player.who != HUMAN:
                self._seats[number] = self._stand_in(number, bool(player.name))
        is_you = seat is not None and self._seats[seat].person == "you"
        self._reader = seat if is_you else None
        self._teams = self._groups(settings.rules.teams_of(len(settings.seats)))
        self.names = [name.label for name in self._seats]
        self.teams = [name.label for name in self._teams]
        # "Bot 2 5" would run a name into its score.
        self._score_form = "{} ({})" if any(t[-1:].isdigit() for t in self.teams) else "{} {}"
        self._own_names = tuple(name.label for name in self._seats if name.label == name.subject)

    def _stand_in(self, seat: int, has_owner: bool) -> Name:
        _, owner = self.translator, self._seats[seat]
        if has_owner:
            subject = _.pgettext("subject", "Bot for {name}", name=owner.label)
            return Name(_("Bot for {name}", name=owner.label), subject)
        if owner.person == "you":
            return Name(_("Bot for you"), _.pgettext("subject", "Bot for you"))
        subject = _.pgettext("subject", "Bot {number}", number=seat + 1)
        return Name(_("Bot {number}", number=seat + 1), subject)

    def handed_over(self, seat: int) -> str:
        _ = self.translator
        return _("From here on, seat {number}: {name}.", number=seat + 1, name=self.names[seat])

    def lines(
        self, view: View, start: int = 0, stop: int | None = None, explained: set[str] | None = None
    ) -> list[str]:
        """The story of `view.history[start:stop]`.

        Given a set, it explains each house rule that is not yet in it, and adds that rule.
        """
        lines = []
        for index in range(len(view.history))[start:stop]:
            said = self.speech(view, index)
            lines += [self.spoken(said)] if said else self._unspoken(view, index)
            rule = "" if explained is None else self.explanation(view, index)
            if explained is not None and rule and rule not in explained:
                explained.add(rule)
                lines.append(rule)
            elif self.terms.rules.clauses or self.terms.rules.own_moves:
                lines += self._act(view, index)
        return lines

    def explanation(self, view: View, index: int) -> str:
        """The whole sentence of the house rule behind an event, if it is true of the reader."""
        rules, event = self.terms.rules, view.history[index]
        said = house_rules.rule_behind(rules, view, event, self._reader) if rules.sites else ""
        return self.translator.say(said)

    def speech(self, view: View, index: int) -> Speech | None:
        return speech_at(self.terms, view, index)

    def score(self, score: Sequence[int]) -> str:
        return ", ".join(starmap(self._score_form.format, zip(self.teams, score, strict=True)))

    def subject(self, seat: int) -> str:
        """Another seat's name, for the middle of a sentence."""
        return self._seats[seat].subject

    def _act(self, view: View, index: int) -> list[str]:
        """Name a house rule as it acts, with whatever it does that no later event tells."""
        _, act = self.translator, house_rules.act_at(self.terms.rules, view.history, index)
        if act is None:
            return []
        if act.untold and house_rules.reads_true(act.untold, act.actor == self._reader):
            return [_('By the rule "{name}", {effects}.', name=act.name, effects=act.untold)]
        if act.untold or isinstance(view.history[index], events.ClauseActed):
            return [_('The house rule "{name}" applies.', name=act.name)]
        return []

    def spoken(self, said: Speech) -> str:
        words = said.words
        if said.gloss and base_language(self.translator.language) == "en":
            words += f" ({said.gloss})"
        return f'{self.names[said.seat]}: "{words}"'

    def _unspoken(self, view: View, index: int) -> list[str]:
        """The story of an event that has no `speech`."""
        _, event = self.translator, view.history[index]
        if isinstance(event, events.HandDealt):
            heading = sentences.hand_dealt(_, self._seats[event.mano], event.number)
            return ["", f"== {heading} ==", *self._lone_player(view), *self.turn_up_lines(view)]
        if isinstance(event, events.CardPlayed):
            card, terms = event.card, self.terms.at(view)
            shown = terms.named_card(card, view.turn_up) if card else _("a card face down")
            return [f"{self.names[event.seat]}: {shown}"]
        if house_rules.is_outrun(view.history, index):
            return []
        is_score = isinstance(event, events.Scored)
        told = self._scored(view, index) if is_score else self._sentences(view, event)
        if house_rules.awaits_a_covered_card(self.terms.rules, view.history, index):
            told.append(_("That stands only until the covered card is turned."))
        return [" ".join(map(self._opening, told))] if told else []

    def _opening(self, sentence: str) -> str:
        """A role that opens a sentence takes a capital. A name stays as its owner wrote it."""
        return sentence if sentence.startswith(self._own_names) else capitalized(sentence)

    def _lone_player(self, view: View) -> list[str]:
        _, rules = self.translator, self.terms.at(view).rules
        lone = rules.lone_seat(view.players, view.mano)
        if lone is None or rules.sides is None:
            return []
        called = _.say(rules.sides.say) if rules.sides.say else None
        return [self._opening(sentences.plays_alone(_, self._seats[lone], called))]

    def _scored(self, view: View, index: int) -> list[str]:
        """Partners who each keep a score are paid one after the other, and told of together."""
        _, history = self.translator, view.history
        before, event = history[index - 1], history[index]
        after = history[index + 1] if index + 1 < len(history) else None
        assert isinstance(event, events.Scored)

        def is_partners(other: events.Event | None) -> TypeGuard[events.Scored]:
            if not isinstance(other, events.Scored) or other.team == event.team:
                return False
            is_alike = other.chant == event.chant and other.rules[:1] == event.rules[:1]
            return is_alike and side_of(other.team) == side_of(event.team)

        def side_of(team: int) -> int:
            return view.sides[view.teams.index(team)]

        if is_partners(after):
            return []
        who, points = self._teams[event.team], event.points
        if is_partners(before):
            who, points = self._side(view, side_of(event.team)), max(points, before.points)
        if event.chant == "clause":
            paid = [sentences.scores(_, who, points, None, self.rule_name(event.rules))]
        else:
            bet = None if event.chant == "truco" else self.terms.word(event.chant)
            paid = [sentences.scores(_, who, points, bet), *self._cited(event.rules)]
        return [*paid, _("Score: {score}.", score=self.score(event.score))]

    def rule_name(self, paths: Sequence[str]) -> str:
        return self.translator.say(house_rules.named_in(self.terms.rules, paths)[0])

    def _cited(self, paths: Sequence[str]) -> list[str]:
        """The house rules that have a part in a payment or a change."""
        _, rules = self.translator, self.terms.rules
        if names := house_rules.named_in(rules, paths):
            return [_('That is by the rule "{name}".', name=name) for name in names]
        return [_("That is by a house rule.")] if house_rules.amounts_in(rules, paths) else []

    def _side(self, view: View, side: int) -> Name:
        return self._groups(view.sides)[side]

    def _sentences(self, view: View, event: events.Event) -> list[str]:
        _, terms, seats, teams = self.translator, self.terms.at(view), self._seats, self._teams
        match event:
            case events.DuelStarted(mano, rival):
                return [sentences.duel(_, seats[mano], seats[rival])]
            case events.BrinkReached(None, blind):
                both = [_("Both teams are about to win.")]
                return [*both, _("The cards are played blind.")] if blind else both
            case events.BrinkReached(int(side)):
                brink = terms.rules.brink
                name = [f"{brink.say[_.language]}."] if brink and brink.say else []
                return [*name, sentences.must_decide(_, self._side(view, side))]
            case events.TrickEnded(number, taker):
                return [self._trick_taken(number, taker)]
            case events.CardTurned(seat, card, number, taker):
                turned = sentences.turns_over(_, seats[seat], terms.named_card(card, view.turn_up))
                return [turned, self._trick_taken(number, taker)]
            case events.CardsExchanged(seat, count):
                return [sentences.exchanges(_, seats[seat], count)]
            case events.CardsRevealed(seat, cards):
                return [sentences.reveals(_, seats[seat], ", ".join(map(terms.card, cards)))]
            case events.PointsTaken(team, points, score):
                lost = sentences.loses(_, teams[team], points, self.rule_name(event.rules))
                return [lost, _("Score: {score}.", score=self.score(score))]
            case events.NumberSet(fact, value):
                noun = FormulaSpeaker(terms.rules).amount(fact)
                return [_("Now {noun} is {number}.", noun=noun, number=value)]
            case events.TargetChanged(target):
                changed = _("The match is now to {target}.", target=target)
                return [changed, *self._cited(event.rules)]
            case events.CallVoided(call=call):
                call, flor = terms.call(call), terms.word("flor")
                return [_("The {call} is off: {flor} comes first.", call=call, flor=flor)]
            case events.CardsShown(seat, chant, cards):
                shown = ", ".join(map(terms.card, cards))
                return [sentences.shows(_, seats[seat], terms.word(chant), shown)]
            case events.PointsKept(side, points, chant):
                kept = sentences.keeps(_, self._side(view, side), points, terms.word(chant))
                return [kept, *self._cited(event.rules)]
            case events.CardPutAway(seat):
                return [sentences.puts_away(_, seats[seat])]
            case events.HoldingPaid(seat, name) if terms.rules.flor:
                holding = next(kind for kind in terms.rules.flor.holdings if kind.name == name)
                return [sentences.has_holding(_, seats[seat], _.say(holding.say))]
            case events.CountsForced() if terms.rules.envido and terms.rules.envido.forced:
                called = terms.rules.envido.forced.say
                name_line = [f"{_.say(called)}."] if called else []
                return [*name_line, _("Counts are compared before any card.")]
            case events.HandEnded(None) if house_rules.named_in(terms.rules, event.rules[:1]):
                return [_("The hand is called off: nobody scores for it.")]
            case events.HandEnded(None):
                return [_("The hand is tied: nobody scores.")]
            case events.MatchEnded(winner, score):
                lines = [_("Match over."), sentences.wins(_, teams[winner], self.score(score))]
                if score.count(score[winner]) > 1:
                    tie_break = _(
                        "Of two who get there together, the one who had more points wins, "
                        "or else the one nearer the {mano}.",
                        mano=self.terms.word("mano"),
                    )
                    lines.append(tie_break)
                return lines
        return []

    def _trick_taken(self, number: int, taker: int | None) -> str:
        _ = self.translator
        if taker is not None:
            return sentences.trick_won(_, self._seats[taker], number)
        trick, tie = sentences.trick_name(_, number), self.terms.word("tie")
        return _("Trick {trick} is tied ({tie}).", trick=trick, tie=tie)

    def turn_up_lines(self, view: View) -> list[str]:
        _, terms, turn_up = self.translator, self.terms.at(view), view.turn_up
        if turn_up is None:
            return []
        line = f"{capitalized(terms.word('turn_up'))}: {terms.card(turn_up)}."
        if raised := [terms.named_card(card, turn_up) for card in terms.raised_cards(turn_up)]:
            line += " " + _("Top cards: {cards}.", cards=", ".join(raised))
        return [line]

    def signal(self, signal: Signal) -> str:
        sena = self.terms.rules.senas[signal.sena]
        gesture = sena.gesture[self.translator.language]
        return f"{self.names[signal.seat]}: *{gesture}* = {self.terms.meaning(sena)}"

    def signals_seen(self, view: View) -> str:
        """On one line, what each seat's señas have meant."""
        _, senas = self.translator, self.terms.rules.senas
        meanings: dict[int, dict[str, None]] = {}
        for signal in view.signals:
            meanings.setdefault(signal.seat, {})[self.terms.meaning(senas[signal.sena])] = None
        seen = [f"{self.names[seat]}: {'; '.join(meant)}" for seat, meant in meanings.items()]
        return f"{_('Señas')} · {' | '.join(seen)}" if seen else ""

    def title(self, series: Series) -> str:
        _, total = self.translator, series.settings.best_of
        if total == 1:
            return self.terms.title
        wins = "-".join(map(str, series.wins))
        if len(series.wins) > 2:  # with three scores, a series can outlast `best_of`
            tally = _("matches {wins}, first to {needed}", wins=wins, needed=total // 2 + 1)
            return f"{self.terms.title} · {tally}"
        return f"{self.terms.title} · " + _(
            "matches {wins}, best of {total}", wins=wins, total=total
        )

    def match_opening(self, series: Series) -> list[str]:
        _, settings = self.translator, series.settings
        lines = [_("{title}, to {target}.", title=self.terms.title, target=settings.target)]
        if settings.best_of > 1 and len(series.wins) > 2:
            number, needed = series.number, settings.best_of // 2 + 1
            lines[0] += " " + _("Match {number}, first to {needed}.", number=number, needed=needed)
        elif settings.best_of > 1:
            number, total = series.number, settings.best_of
            lines[0] += " " + _("Match {number}, best of {total}.", number=number, total=total)
        for cards in series.game.draw:
            drawn = "; ".join(f"{self.names[s]}, {self.terms.card(c)}" for s, c in cards.items())
            lines.append(_("Draw for the deal: {cards}.", cards=drawn))
        return lines

    def standing(self, series: Series) -> str | None:
        """How a series of several matches stands, once one of them is over."""
        _ = self.translator
        if series.settings.best_of == 1 or series.game.winner is None:
            return None
        score = self.score(series.wins)
        if series.winner is None:
            return _("Matches won: {score}.", score=score)
        winner = sentences.wins(_, self._teams[series.winner], score)
        return f"{_('Series over.')} {self._opening(winner)}"

    def tally(self, wins: Sequence[int]) -> str:
        """The wins so far, over a run of rematches."""
        _ = self.translator
        return _("Won so far: {score}.", score=self.score(wins))
