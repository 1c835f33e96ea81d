"""Someone who watches a game, and taps into a scorepad what they hear and see."""

from dataclasses import replace

import truco_rules as tr
from truco_rules import events as e
from truco_rules.scorepad.ladders import COUNTS


class Onlooker:
    """They never copy an amount. `asked` has the rule of each question with an unusual answer."""

    def __init__(self, pad):
        self.pad, self.lines, self.asked = pad, [], set()

    def watch(self, game):
        """Write down a deal that is over, one duel at a time."""
        self.game, self.sides = game, game.position.sides
        hands = [[]]
        for event in game.history:
            hands += [[]] * isinstance(event, e.DuelStarted)
            hands[-1].append(event)
        for self.events in hands[len(hands) > 1 :]:
            self._hand()

    def _hand(self):
        rules, sides, events = self.game.rules, self.sides, self.events
        truco, bet, folded = [], [], set()
        duel = next((x for x in events if isinstance(x, e.DuelStarted)), None)
        seats = {duel.mano, duel.rival} if duel else set(range(self.game.players))
        for self.at, event in enumerate(events):
            match event:
                case e.CallMade(seat, chant, call, amount):
                    said = truco if chant == "truco" else bet
                    said.append((f"{call}_{amount}" if amount else call, sides[seat]))
                case e.CallVoided():
                    bet = []
                case e.FlorContested(seat, call):
                    bet = [(call, sides[seat])]
                case e.FlorSung(seat) if not self._later(e.FlorSung, e.FlorContested):
                    self._write([rules.flor.opens[0]], sides[seat])
                case e.CallAccepted(seat, "truco"):
                    truco.append(("quiero", sides[seat]))
                case e.CallAccepted():
                    self._write([*codes(bet), "quiero"], self._best())
                    bet = []
                case e.CallDeclined(seat, chant):
                    said, bet = truco if chant == "truco" else bet, []
                    self._write([*codes(said), "no_quiero"], 1 - sides[seat])
                    if chant == "truco":
                        return
                case e.CountsForced():
                    self._write([COUNTS], self._best())
                case e.MoveMade(seat, move) if move in self.pad.saying().offered():
                    answers = [x.accepted for x in self._later(e.MoveAnswered)][:1]
                    asks = rules.own_moves[move].is_question
                    said = ["quiero" if answers[0] else "no_quiero"] if asks else []
                    self._write([move, *said], sides[seat])
                case e.BrinkAnswered(seat, False):
                    self._write(["no_quiero"], 1 - sides[seat])
                    return
                case e.Folded(seat):
                    folded.add(seat)
                    if rules.fold.who == "team" or all(
                        sides[other] != sides[seat] for other in seats - folded
                    ):
                        self._fold(sides[seat], truco, bet)
                        return
                case e.HandEnded(side):
                    # A clause may end the hand while a call waits, which is then dropped.
                    self._write(codes(answered(truco)), side)

    def _fold(self, side, truco, bet):
        if bet and not truco:
            self._write([*codes(bet), "mazo"], 1 - side)
            return
        if bet:
            self._write([*codes(bet), "no_quiero"], 1 - side)
        if truco and truco[-1][1] == side:  # their own call does not count against them
            truco = answered(truco)
        if self.pad.now.winner < 0 or not bet:
            self._write([*codes(truco), "mazo"], 1 - side)

    def _later(self, *kinds):
        return [event for event in self.events[self.at + 1 :] if isinstance(event, kinds)]

    def _best(self):
        """The last to say a count, in the next round of them, has the best."""
        said = []
        for event in self.events[self.at :]:
            if isinstance(event, e.CountDeclared):
                said += [event.seat] * (event.count is not None)
            elif said:
                break
        return self.sides[said[-1]]

    def _write(self, said, side):
        teams = self.game.rules.teams_of(self.game.players)
        line = tr.Line(said, None if side is None else teams[self.sides.index(side)])
        while left := [q for q in self.pad.after(line).questions if not q.is_answered]:
            value = int(self._answer(left[0], line.answers))
            self.asked |= {left[0].key.split()[0]} if value != left[0].value else set()
            line = replace(line, answers={**line.answers, left[0].key: value})
        self.lines.append(line)
        self.pad = self.pad.after(line)

    def _answer(self, question, so_far):
        rule, *rest = question.key.split()
        kind, _dot, name = rule.partition(".")

        def of_side(wanted):
            found = [(n, x) for n, x in enumerate(self.events) if isinstance(x, wanted)]
            return [(n, x) for n, x in found if self.sides[x.seat] == question.side]

        def goes_to_side(start):
            paid = next(x for x in self.events[start:] if isinstance(x, e.Scored))
            return self.sides[paid.team] == question.side

        if rule == "flors":
            return len(of_side(e.FlorSung)) - 1
        if rule == "kind":  # the shipped rules have one kind that is not plain
            return int(rest[1]) < len(of_side(e.HoldingPaid))
        if rule == "new":
            return False
        if rest == ["best"]:
            return self._best()
        if rule == "fold.before_envido":
            return any(rule in getattr(event, "rules", ()) for event in self.events)
        if kind == "moves" and self.game.rules.own_moves[name].is_question:
            counts = self._later(e.CountDeclared)
            return bool(counts) and counts[0].chant == "envido"
        if kind == "moves":
            return goes_to_side(self.at)
        acted = [n for n, event in of_side(e.ClauseActed) if event.clause == name]
        if not question.is_pressing:
            return int(rest[-1]) < len(acted)
        if "folded" in self.game.rules.clauses[name].when:
            return bool(acted)
        earlier = [key for key in so_far if key.startswith(rule)]
        turn = sum(self.sides[int(key.split()[-1])] == question.side for key in earlier)
        return turn < len(acted) and goes_to_side(acted[turn])


def codes(said):
    return [code for code, _side in said]


def answered(truco):
    """The truco as it stands without a call that waits. To raise is to accept."""
    if not truco or truco[-1][0] == "quiero":
        return truco
    return truco[:-1] + [("quiero", None)] * (len(truco) > 1 and truco[-2][0] != "quiero")
