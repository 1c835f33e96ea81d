"""`truco score`."""

from __future__ import annotations

import json
import re

import click

from .common import (
    INTERRUPTED,
    Misuse,
    language_option,
    load_named,
    plain_errors,
    players_option,
    reader,
    target_option,
    with_option,
)


@click.command()
@click.option("--rules", "reference", required=True, help="A ruleset's name, or a file's path.")
@with_option
@players_option
@target_option
@click.option(
    "--best-of", type=click.Choice([1, 3, 5, 7, 9]), help="The most matches in the series."
)
@click.option("--names", metavar="A,B", help="Of the teams, or of all the players in order.")
@click.option("--score", "start", metavar="A,B", help="The score to start from.")
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "json"]),
    default="text",
    help="With json, it ends by printing the score.",
)
@language_option
@plain_errors()
def score(
    reference: str,
    house_rules: tuple[str, ...],
    players: int | None,
    target: int | None,
    best_of: int | None,
    names: str | None,
    start: str | None,
    form: str,
) -> None:
    """Keep the score of a match with real cards.

    Each line is what was said and then who is paid, as in "envido real envido quiero 2".
    """
    from truco_rules.house import not_overruled
    from truco_rules.scorepad.pad import Scorepad
    from truco_rules.scorepad.words import checked_names

    from ..score.keeping import ScoreKeeper

    _, given = reader(), names.split(",") if names else []
    rules = load_named(
        reference, not_overruled(house_rules, {"target": target, "best_of": best_of})
    )
    if start is not None and not re.fullmatch(r" *[0-9]{1,5}( *[,-] *[0-9]{1,5})+ *", start):
        raise Misuse(_("write the score as numbers with commas between them, such as 12,7"))
    points = [*map(int, re.findall("[0-9]+", start))] if start else None
    if players is None and len(given) > 2 and len(given) in rules.players:
        players = len(given)
    pad = Scorepad(rules, players, target, points, best_of)
    keeper = ScoreKeeper(pad, checked_names(rules, pad.now.players, given), _, form == "json")
    try:
        keeper.run()
    except KeyboardInterrupt:
        raise click.exceptions.Exit(INTERRUPTED) from None
    finally:
        if form == "json":
            pad = keeper.pad
            found = {
                "score": pad.score,
                "kept": pad.kept,
                "names": keeper.words.columns,
                "target": pad.now.target,
                "mano": pad.coming.mano,
                "results": pad.results,
                "winner": pad.winner,
                "refused": keeper.refused,
            }
            click.echo(json.dumps(found))
