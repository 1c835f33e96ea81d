"""Each kind of statement behind a hint, checked against the real cards of seeded hands."""

from collections import Counter
from random import Random

import pytest

import truco_rules as tr
from truco_rules.bots.card_roles import Role, role_of
from truco_rules.bots.deductions import Deductions, can_deduce
from truco_rules.bots.heuristics.betting import SOUND
from truco_rules.bots.reasons import range_of
from truco_rules.bots.search.rollouts import Search
from truco_rules.bots.search.sampler import DealSampler
from truco_rules.engine import events
from truco_rules.engine.machine.compiling import compiled

TABLES = [
    ("venezolano", 2, {}),
    ("venezolano", 4, {}),
    ("argentino-tradicional", 2, {}),
    ("argentino-flor", 2, {"tricks": {"first_tied": "stacked", "third_tied": "mano"}}),
    ("argentino-flor", 2, {"chants": {"flor": {"optional": True}}}),
    ("argentino", 4, {"tricks": {"equal_cards": "first"}}),
    ("uruguayo", 2, {"tricks": {"first_tied": "best_card"}}),
    ("paulista", 4, {}),
    ("argentino-flor", 2, {"moves": {"mazo": {"when": "any_time"}}}),
    ("argentino-pica-pica", 6, {}),
]


class Seen:
    """One decision, with the real game behind it."""

    def __init__(self, game, random):
        self.game, self.view, self.random = game, game.view(game.turn), random
        rules, view = game.rules, self.view
        self.sampler = DealSampler(rules, compiled(rules).flat, view, random)
        self.position = self.sampler.position()
        self.known = Deductions(self.sampler, self.position)
        self.rivals = [seat for seat in view.playing if not view.is_ally(seat)]
        self.cards = [card for card in view.hand if card in view.legal]

    def strength(self, card):
        return self.game.rules.strength(card, self.view.turn_up)

    def wins_played_out(self, first, best_first):
        """The others lay their real cards in any order."""
        game, start = self.game.copy(), len(self.view.history)
        while not (ends := _of(events.HandEnded, game.view(None).history[start:])):
            view = game.view(game.turn)
            cards = [card for card in view.hand if card in view.legal]
            move = self.random.choice(cards or ["quiero" if "quiero" in view.legal else "flor"])
            if cards and view.seat == self.view.seat and best_first:
                move = first if first in cards else max(cards, key=self.strength)
            game.apply(move)
        return ends[0].winner == self.view.sides[self.view.seat]


def _of(kind, history):
    return [event for event in history if isinstance(event, kind)]


def _decisions(rules, players, hands):
    """Counts are often compared, and nobody gives up."""
    random = Random(players)
    for seed in range(hands):
        game = tr.Game(rules, players, seed=seed, score=(6, 6))
        game.deal()
        while game.turn is not None:
            yield Seen(game.copy(), random)
            legal = game.legal_actions()
            bets = [move for move in ("flor", "quiero", "envido", "truco") if move in legal]
            cards = [move for move in legal if rules.moves[move].card >= 0]
            calls = bets and (not cards or random.random() < (0.1 if bets == ["truco"] else 0.7))
            game.apply(bets[0] if calls else random.choice(cards))


@pytest.fixture(scope="module")
def decisions():
    found = []
    for name, players, changes in TABLES:
        rules = tr.loads({"extends": name, **changes})
        assert can_deduce(rules)
        found += _decisions(rules, players, 60 // (players * players // 4))
    return found


def test_a_hand_that_is_called_won_or_lost_is(decisions):
    said = Counter()
    for seen in decisions:
        for card in seen.cards or [None]:
            sure = seen.known.takes_hand(seen.game.rules.number(card) if card else -1)
            if sure is not None:
                said[sure] += 1
                assert seen.wins_played_out(card, best_first=sure) == sure
    assert min(said[True], said[False]) > 100


def test_a_count_that_is_called_won_or_lost_is(decisions):
    said = Counter()
    for seen in decisions:
        view, chant = seen.view, seen.view.waiting and seen.view.waiting.chant
        if chant in ("envido", "flor") and chant in view.counts:
            seats = view.flors if chant == "flor" else view.playing
            counts = {seat: seen.game.view(seat).counts[chant] for seat in seats}
            wins = view.is_ally(max(counts, key=counts.get))  # the first of equal ones
            sure, least = seen.known.takes_count(chant), seen.known.counts_that_win(chant)
            assert sure in (None, wins)
            if len(seats) == 2 and least:
                assert wins == all(counts[seat] < least[seat] for seat in least)
            said[sure] += 1
    assert min(said[True], said[False], said[None]) > 0


def test_a_rival_holds_the_card_that_the_count_gives_away(decisions):
    came_true = {True: [], False: []}
    for seen in decisions:
        declared = {e.seat for e in _of(events.CountDeclared, seen.view.history) if e.count}
        for seat in declared.union(seen.view.flors).intersection(seen.rivals):
            real, sampler = seen.game.view(seat), seen.sampler
            hands = [(sampler.hand_for(seat, sampler.unseen), 1.0) for _ in range(12)]
            search = Search(sampler, seen.position, [], SOUND)
            believed = range_of(search, seat, [each for each in hands if each[0]])
            if believed.guesses and (tell := seen.known.tell([believed])):
                assert tell.count in (None, real.counts[tell.chant])
                assert {*tell.played} == {*real.dealt} - {*real.hand}
                came_true[tell.is_sure].append(bool({*tell.cards} & {*real.hand}))
    sure, likely = came_true[True], came_true[False]
    assert min(len(sure), len(likely)) > 30
    assert all(sure)
    assert sum(likely) / len(likely) > 0.7


def test_the_cards_that_kill_are_counted_rightly(decisions):
    narrowed = 0
    for seen in decisions:
        view, rules = seen.view, seen.game.rules
        played = [event.card for event in _of(events.CardPlayed, view.history)]
        unseen = {*rules.cards} - {*view.dealt, *played, view.turn_up}
        theirs = [card for seat in seen.rivals for card in seen.game.view(seat).hand]
        for card in view.hand if theirs else ():
            threat, own = seen.known.threat(rules.number(card)), seen.strength(card)
            if not threat.is_narrowed:
                higher = sum(seen.strength(other) > own for other in unseen)
                assert (threat.higher, threat.among) == (higher, len(unseen))
                continue
            narrowed += 1
            if threat.lacks_flor:
                assert "flor" not in seen.game.view(*seen.rivals).counts
            gaps = [seen.strength(other) - own for other in theirs]
            assert threat.higher >= sum(gap > 0 for gap in gaps)
            assert threat.equal >= gaps.count(0)
            assert threat.among - threat.higher - threat.equal >= sum(gap < 0 for gap in gaps)
    assert narrowed > 50


def test_a_card_does_to_the_trick_what_is_said_of_it(decisions):
    said = Counter()
    for seen in decisions:
        view, strength = seen.view, seen.strength
        plays = [p for t in view.tricks if not t.finished for p in t.plays if p.card]
        theirs = max((strength(p.card) for p in plays if not view.is_ally(p.seat)), default=-1)
        ours = max((strength(p.card) for p in plays if view.is_ally(p.seat)), default=-1)
        held = sorted(map(strength, view.hand))
        for card in seen.cards:
            found, own = (
                role_of(seen.sampler, seen.position, seen.game.rules.number(card)),
                strength(card),
            )
            killers, ties = [each for each in held if each > theirs], own == theirs > ours
            first = view.tricks[0].winner if view.tricks else None
            assert {
                Role.KILLS: own > theirs >= ours,
                Role.KILLS_CHEAPLY: theirs >= ours and killers[:1] == [own] != held[-1:],
                Role.TIES: ties,
                Role.TIES_AFTER_FIRST: ties and first is not None and view.is_ally(first),
                Role.TIES_AS_MANO: ties and view.is_ally(view.mano),
                Role.CANNOT_KILL: not killers,
                Role.THROWS_LOWEST: not killers and own == held[0],
                Role.DUCKS: killers and own <= theirs,
                Role.LEAVES_TO_PARTNER: ours >= max(theirs, own) and own == held[0],
                Role.UNDER_PARTNER: ours >= max(theirs, own),
                Role.BEST_IS_DUE: {strength(each) for each in seen.cards} == {held[-1]},
                Role.LAST: len(held) == 1,
                Role.ANY: len({*held}) == 1,
                Role.HIGHEST: own == held[-1] > max(theirs, ours),
                Role.MIDDLE: held[0] < own < held[-1],
                Role.LOWEST: own == held[0],
            }[found.role]
            assert found.against is None or strength(found.against) == theirs
            assert found.keeps is None or (found.keeps in view.hand and strength(found.keeps) > own)
            assert found.keeps_for in (None, sum(trick.finished for trick in view.tricks) + 2)
            if found.role in (Role.TIES_AFTER_FIRST, Role.TIES_AS_MANO) and len(view.playing) == 2:
                assert seen.wins_played_out(card, best_first=True)
            said[found.role] += 1
    assert {*Role} - {*said} <= {Role.TIES_AS_MANO}  # which is rare, and has a hand of its own
