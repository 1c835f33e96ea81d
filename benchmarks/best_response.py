"""Train a best response to a frozen bot at a table of two, and play it against that bot.

The bot is watched through the Bot interface alone, with the cards that it held. In turns, a model
is fitted to all that was seen, a response is trained against the model, and the bot is watched
again as it meets that response. At the table the response makes whichever move is worth most.
That model groups positions as the stored solution does, so a second response knows each of the
hands that `master` solves again. The bot's lower figure is the one that counts.
"""

from __future__ import annotations

import time
from collections import deque

import click
import numpy as np
from luck import match_up
from modelling import Model

import truco_rules as tr
from truco_rules.bots.base import without
from truco_rules.bots.master import MasterBot
from truco_rules.bots.solutions import files
from truco_rules.bots.solver import library
from truco_rules.bots.solver.deck import random_deals
from truco_rules.bots.solver.playing.decision import Care
from truco_rules.bots.solver.playing.habits import Habits
from truco_rules.bots.solver.solution import Solution
from truco_rules.bots.solver.training.stage import Learner
from truco_rules.simulation.matches import MatchPlan, play

TURNS = (0.3, 0.3, 0.4)  # the shares of the watching and of the training


def respond(model: Model, rounds: int) -> None:
    """Replace the strategies of the model's solution with responses to the model."""
    solution = model.solution
    bands = sum(len(stage.shapes) for stage in solution.stages.values())
    for stage in solution.stages.values():
        deals = random_deals(solution.rules, stage.skeleton.sides, 1 << 19, 1)
        words, responses = np.zeros(len(deals), np.int64), []
        rows = stage.strategies.shape[1]
        for band, shape in enumerate(stage.shapes):
            learner = Learner(stage, shape, band)
            learner.sums[:rows] = model.strategy(stage, band)
            # It starts from the last strategy, which stays where the training has nothing to say.
            learner.regrets[:rows] = stage.strategies[band] / 64
            for learner.frozen in (0, 1):
                deque(learner.train(deals, words, rounds // bands, 1), maxlen=0)
            best = np.maximum(0, learner.regrets[:rows]) ** 2
            shares = best / (best.sum(1, keepdims=True) + 1e-9)
            responses.append(np.rint(255 * shares).astype(np.uint8))
        stage.adopt(stage.shapes, np.array(responses))


class Response(MasterBot):
    model: Model

    def solution(self, players: int) -> Solution:
        return self.model.solution

    def habits(self) -> Habits:
        return self.model

    def care(self) -> Care:
        return Care(deals=400, card_temperature=0.01, count_temperature=0.003, solves_again=False)

    def observe(self, view: tr.View) -> None:
        """It learns between matches, not in them."""


class Knowing(MasterBot):
    def care(self) -> Care:
        return Care(solved_temperature=0.01, is_greedy=True)


class ExactResponse(Response):
    """Once a card is down, it replies to the very strategy that `master` solves there."""

    def choose(self, view: tr.View) -> str:
        move, moves = super().choose(view), self.rules.moves
        has_begun = any(isinstance(event, tr.events.CardPlayed) for event in view.history)
        chant = view.waiting.chant if view.waiting else moves[move].chant
        if not has_begun or {chant, moves[move].chant} - {"", "truco"}:
            return move
        side_bets = [code for code in view.legal if moves[code].chant not in ("", "truco")]
        return Knowing(self.rules, self.random.getrandbits(32)).choose(without(view, side_bets))


class Stored(MasterBot):
    """`master`, if it never solved a hand again. A response that is any good must beat this."""

    def care(self) -> Care:
        return Care(solves_again=False, counts_again=False)


class Explorer(Response):
    """Makes other moves too, so that the watched bot is seen to answer them."""

    def care(self) -> Care:
        return Care(deals=120, card_temperature=0.1, count_temperature=0.1, solves_again=False)


@click.command(help=__doc__)
@click.argument("bot")
@click.option("--rules", "name", default="argentino-tradicional", help="GAME, or GAME+HOUSE_RULE.")
@click.option("--watch", default=400, help="Matches in which the bot is watched.")
@click.option("--rounds", default=10 * library.ROUNDS, help="Of training against the model.")
@click.option("--matches", default=2000, help="Played at the end, on other deals.")
@click.option("--seed", default=2029)
@click.option("--response", "responses", multiple=True, default=["Response", "ExactResponse"])
def main(
    bot: str, name: str, watch: int, rounds: int, matches: int, seed: int, responses: list[str]
) -> None:
    game, *house_rules = name.split("+")
    rules = tr.load(game, house_rules)
    library.solve(rules, 2)
    own_copy = files.read(rules, 2, library.path_of(rules, 2))
    if own_copy is None:
        raise click.ClickException("the cache folder must be writable")
    began, plan = time.process_time(), MatchPlan(rules, 2, None, seed + 1)
    Response.model = model = Model(own_copy)
    numbers = iter(range(watch))
    for share in TURNS:
        for _, number in zip(range(round(watch * share)), numbers, strict=False):
            referee = plan.referee(number, [f"{__name__}:Explorer", bot])
            for _ in play(referee):
                if dealt := referee.view(1).dealt:
                    model.watch(referee.view(0), 1, dealt)
        model.refit()
        respond(model, round(rounds * share))
        click.echo(f"trained for {time.process_time() - began:.0f} s", err=True)
    for response in responses:
        bots = (bot, f"{__name__}:{response}")
        wins, fair = match_up(MatchPlan(rules, 2, None, seed), bots, matches)
        click.echo(f"{bot} won {wins} of {matches} against {response}, or {fair} without luck")


if __name__ == "__main__":
    main()
