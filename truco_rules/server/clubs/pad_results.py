"""Whether a club counts what one of its scorepads says."""

from __future__ import annotations

from truco_rules.protocol.encoding import Json
from truco_rules.server.clubs import games, matches
from truco_rules.server.store.club_tables import club_games
from truco_rules.server.store.clubs import Club


def compared(club: Club, id_: str, summary: Json) -> Json:
    """The club's `scores` for a pad's matches, by column, and how its `result` stands to them."""
    [game] = games.read(club, club_games.c.id == id_)
    counted = [each for each in matches.of_series(club, f"pad:{id_}") if each.status == "counted"]
    if not counted and game.tournament is not None:  # the result may have come from elsewhere
        counted = [
            each
            for each in matches.of_tournament(club, game.tournament)
            if (each.status, each.fixture) == ("counted", game.fixture)
            and game.is_between(each.sides)
        ]
    if not counted:
        return {"result": "uncounted" if summary["results"] else None, "scores": []}
    if not all(game.is_between(each.sides) for each in counted):
        return {"result": "other", "scores": []}
    columns = [*map(set, game.line_up)]
    scores, winners = [], []
    for match in counted:
        sides = [*map(set, match.sides)]
        scores.append([match.score[sides.index(column)] for column in columns])
        winners.append(columns.index(sides[match.winner]))
    is_same = scores == [*map(list, summary["results"])] and winners == [*summary["winners"]]
    return {"result": "saved" if is_same else "other", "scores": scores}
