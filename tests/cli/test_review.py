"""The review at the end of a match, in the line game and on the full screen."""

import threading

import pytest
from support import load, truco, write
from support.screen import in_a_loop, table

from truco_rules.cli.line import asking, game, start
from truco_rules.cli.play.review import MatchReview
from truco_rules.records.files import read_record, record_text
from truco_rules.referee.referee import Referee

RULES = "argentino-tradicional"
BEST, WORST = "1e 1b 7e", "4c 5o 6b"


@pytest.fixture
def attended(monkeypatch):
    for module in (asking, game, start):
        monkeypatch.setattr(module, "is_attended", lambda: True)


def played(typed, rival="normal", best_of=1):
    """What the line game prints, from a deal of the best cards in a match to 1."""
    referee = Referee(load(RULES), ["human", rival], 1, seed=1, best_of=best_of)
    referee.start_match(0)
    referee.deal([BEST, WORST])
    write("match.yaml", record_text(referee.series))
    done = truco("play", "--resume", "match.yaml", typed=typed)
    assert done.exit_code == 0
    return done.stdout


def moves_saved(path="match.yaml"):
    return [entry["move"] for entry in read_record(path).series.log if "move" in entry]


def test_a_decision_is_played_again_and_nothing_of_it_counts(attended):
    printed = played("mazo\n3\n1\nfalta envido\n\n\n2\n")
    review, _, practice = printed.partition("This is practice")
    assert "1. Hand 1\n   Score: You 0, Rival 0 (to 1)." in review
    assert "to 0%." in review
    assert "Winner: You" in practice  # whatever the answer
    assert practice.count("The decisions that cost most:") == practice.count("Another?") == 1
    assert moves_saved() == ["mazo"]
    assert printed.count("Won so far") == printed.count("Won so far: You 0, Rival 1.") == 1


def test_quit_leaves_only_the_practice(attended):
    after = played("mazo\n3\n1\nquit\n\n2\n").partition("This is practice")[2]
    assert "Another?" in after


def test_good_play_is_told_so(attended):
    assert "None of your decisions" in played("1e\n1b\n3\n2\n")


def test_ctrl_c_leaves_only_the_weighing(attended, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(MatchReview, "weigh", interrupt)
    assert played("mazo\n3\n2\n").count("Another?") == 2


@pytest.mark.parametrize(("rival", "is_offered"), [("normal", True), ("human", False)])
def test_within_a_series_it_is_offered_only_against_bots(attended, rival, is_offered):
    printed = played("\n" * (rival == "human") + "mazo\n\n", rival, best_of=3)
    assert "Match 2" in printed
    assert ("review the match" in printed) == is_offered


def test_a_pipe_is_asked_nothing_more():
    printed = played("mazo\n", best_of=3)
    assert ("Match 2" in printed, "review" in printed) == (True, False)


@in_a_loop
async def test_on_the_screen_a_decision_is_played_again_and_left():
    async with table(RULES, [BEST, WORST], target=1) as player:
        real, run = player.referee, player.app.play_run
        await player.does("m", "y")
        await player.press("v")
        await player.sees("1/1 · Hand 1")
        await player.press("enter")
        await player.sees("Practice: nothing counts")
        assert player.referee.view(0).hand == tuple(BEST.split())
        await player.does("1")
        await player.does("2")
        assert player.referee.winner == 0
        await player.press("space")
        await player.sees("1/1 · Hand 1")
        await player.press("enter")
        await player.sees("Practice: nothing counts")
        await player.press("m", "q")
        await player.sees("1/1 · Hand 1")
        await player.press("escape")
        await player.sees("Won so far: You 0, Rival 1.")
        await player.sees("leave the table")
        assert (player.referee, run.wins) == (real, [0, 1])
        assert moves_saved(run.recorder.path) == ["mazo"]


@in_a_loop
async def test_the_screen_answers_while_a_hand_is_weighed(monkeypatch):
    released = threading.Event()
    monkeypatch.setattr(MatchReview, "weigh", lambda *_: released.wait(30))
    async with table(RULES, [BEST, WORST], target=1, best_of=3) as player:
        await player.does("m", "y")
        await player.press("v")
        await player.sees("Weighing your decisions")
        await player.press("escape")
        await player.sees("next match")
        await player.does("space")
        released.set()
        assert player.referee.series.number == 2
