"""Play the same deals and moves here and in each installed peer, and count the differences."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Callable
from functools import partial

import click
from peers.base import NotInstalled, Peer, compare_hand
from peers.marianogappa_peer import Marianogappa
from peers.minitruco_peer import MiniTruco
from peers.pytruco_peer import Pytruco

PAIRINGS: dict[str, tuple[Callable[[], Peer], int]] = {
    **{f"pytruco, {players} players": (Pytruco, players) for players in (2, 4, 6)},
    "marianogappa": (partial(Marianogappa, flor=False), 2),
    "marianogappa, flor": (partial(Marianogappa, flor=True), 2),
    "miniTruco, paulista": (partial(MiniTruco, "paulista"), 4),
    "miniTruco, mineiro": (partial(MiniTruco, "mineiro"), 4),
}
UNTRACED = "NOT TRACED"


def compare(name: str, peer: Peer, players: int, hands: int) -> int:
    agreeing = same_outcome = 0
    causes: Counter[str] = Counter()
    for number in range(hands):
        differences, played_out = compare_hand(peer, players, number)
        agreeing += not differences
        same_outcome += played_out and all(
            found.subject in ("legal", "counts") for found in differences
        )
        untraced = [found for found in differences if found.cause is None]
        if untraced and causes[UNTRACED] < 6:
            first = untraced[0]
            print(f"  hand {number}: {first.subject}: ours {first.ours}, theirs {first.theirs}")
            print(f"    {first.view.history[0]} {first.hands} {' '.join(first.moves)}")
        causes.update({found.cause or UNTRACED for found in differences})
    print(
        f"{name}: of {hands} hands, {agreeing} agree at every step, {same_outcome} in tricks and "
        "score"
    )
    for cause, count in causes.most_common():
        print(f"  {count:>6}  {cause}")
    return causes[UNTRACED]


@click.command(help=__doc__)
@click.option("--hands", default=15_000, help="For each pairing.")
@click.option("--only", default="", help="Only pairings with this in their name.")
def main(hands: int, only: str) -> None:
    untraced = 0
    for name, (make_peer, players) in PAIRINGS.items():
        if only not in name:
            continue
        try:
            peer = make_peer()
        except NotInstalled as missing:
            print(f"{name}: skipped, since {missing}")
            continue
        untraced += compare(name, peer, players, hands)
        if isinstance(peer, Pytruco) and players == 2 and not only:
            counts = Counter(peer.every_count())
            wrong = counts[True, False] + counts[False, False]
            print(
                f"pytruco, every hand under every muestra: {wrong} of {counts.total()} counts "
                "differ"
            )
            untraced += wrong
    sys.exit(bool(untraced))


if __name__ == "__main__":
    main()
