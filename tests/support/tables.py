"""Games, referees and sessions at a chosen deal."""

import truco_rules as tr
from support import load
from truco_rules.referee.session import Session

FOUR = ["4e 5o 6c", "3b 4c 5e", "2b 6o 7c", "3e 4b 12o"]


def game_after(rules, hands, moves="", turn_up=None, **options):
    """A bare game, with seat 0 as the mano."""
    game = tr.Game(rules, len(hands), mano=0, **options)
    game.deal(hands, turn_up)
    for move in moves.split():
        game.apply(move)
    return game


def dealt(name, hands, seats=None, mano=0, moves="", **settings):
    """Every seat is a person's unless `seats` says otherwise. Offers on the way are passed."""
    rules = load(name) if isinstance(name, str) else name
    referee = tr.Referee(rules, seats or len(hands), seed=0, **settings)
    referee.start_match(mano)
    referee.deal(hands, "1c" if rules.deck.turn_up else None)
    for move in moves.split():
        pass_offers(referee)
        referee.act(referee.prompt.seat, move)
    return referee


def pass_offers(referee):
    while referee.prompt.offer:
        referee.act(referee.prompt.seat, "pass")


def with_bots(name, hands, bot="normal", **settings):
    """A person in seat 0, and bots in the others."""
    return Session(dealt(name, hands, ["human", *[bot] * (len(hands) - 1)], **settings))


def next_prompt(session):
    return next(step for step in session.steps() if isinstance(step, tr.Prompt))
