"""What readers are told."""

import itertools

import pytest
from support import load
from support.tables import FOUR, dealt

import truco_rules as tr
from truco_rules import events

# Two cards of one suit, by the envido that they count.
COUNTING = {20: "10{0} 11{0}", 25: "2{0} 3{0}", 30: "4{0} 6{0}", 33: "7{0} 6{0}"}


def with_counts(*counts, name="argentino"):
    third_cards = ["5b", "5o", "5c", "5e"]
    hands = [
        f"{COUNTING[count].format(suit)} {third}"
        for count, suit, third in zip(counts, "eboc", third_cards, strict=False)
    ]
    return dealt(name, hands, moves="envido quiero", names=[*"ABCD"])


def told(referee, language="en", seat=None):
    narrator = tr.Narrator(referee.settings, tr.Translator(language), seat)
    return narrator.lines(referee.view(seat))


@pytest.mark.parametrize(
    ("counts", "said"),
    [
        ((25, 20), ['A: "Tengo 25"', 'B: "Son buenas"']),
        ((25, 25), ['A: "Tengo 25"', 'B: "Son buenas"']),
        ((25, 30), ['A: "Tengo 25"', 'B: "30 son mejores"']),
        # Nobody beats A, so its partner's better count is never told.
        ((30, 20, 33, 25), ['A: "Tengo 30"', 'D: "Son buenas"']),
        ((25, 20, 33, 30), ['A: "Tengo 25"', 'D: "30 son mejores"', 'C: "33 son mejores"']),
        ((20, 30, 25, 33), ['A: "Tengo 20"', 'B: "30 son mejores"', 'C: "Son buenas"']),
        ((25, 20, 30, 30), ['A: "Tengo 25"', 'D: "30 son mejores"', 'C: "30, y gano de mano"']),
    ],
)
def test_counts_are_said_as_at_a_table(counts, said):
    assert told(with_counts(*counts), "es")[4:-1] == said


def test_however_they_are_said_the_best_count_wins_and_a_tie_goes_to_the_earlier():
    for counts in itertools.product(COUNTING, repeat=4):
        assert with_counts(*counts).game.score[counts.index(max(counts)) % 2] == 2


def test_the_winners_cards_are_shown_when_the_hand_ends_and_not_before():
    referee = with_counts(30, 20, 33, 25)
    assert not any(isinstance(event, events.CardsShown) for event in referee.view().history)
    assert referee.act(0, "mazo")[1] == events.CardsShown(0, "envido", ("4e", "6e"))


def test_a_flor_is_shown_whole_even_if_it_ends_the_match():
    game = tr.Game(load("venezolano"), score=(22, 0), mano=0)
    happened = game.deal(["4e 5e 6e", "3b 4c 5o"], "1c")
    assert happened[-2:] == [
        events.CardsShown(0, "flor", ("4e", "5e", "6e")),
        events.MatchEnded(0, (24, 0)),
    ]


def test_each_game_concedes_in_its_own_words():
    referee = dealt("valenciano", ["7e 6e 4c", "3b 4o 5c"], moves="envit quiero")
    assert told(referee, "es")[-2].endswith('"Són bones"')


def test_two_readers_follow_one_table_in_two_languages_at_once():
    referee = dealt("venezolano", FOUR[:2], target=1)
    readers = [
        tr.Narrator(referee.settings, tr.Translator(code), seat)
        for seat, code in enumerate(["es", "pt"])
    ]
    heard, start = [[], []], 0
    for seat, move in [(0, "truco"), (1, "no_quiero")]:
        referee.act(seat, move)
        for reader, narrator in enumerate(readers):
            heard[reader] += narrator.lines(referee.view(reader), start)
        start = len(referee.view().history)
    spanish, portuguese = ("\n".join(lines) for lines in heard)
    for words in ('Tú: "¡Truco!"', "Eres mano", "Ganaste", "1 de copas"):
        assert words in spanish
    for words in ('Adversário: "Truco!"', 'Você: "No quiero"', "O adversário venceu"):
        assert words in portuguese


@pytest.mark.parametrize(
    ("seats", "names", "score"),
    [
        (["human", "normal"], [], "You 0, Rival 0"),
        (["human", *["normal"] * 3], [], "Us 0, Them 0"),
        (["human"] * 2, [], "Player 1 (0), Player 2 (0)"),
        (["human"] * 4, [], "Team A 0, Team B 0"),
        (["human"] * 4, ["Ana", "Luis", "Eva", "Juan"], "Ana and Eva 0, Luis and Juan 0"),
    ],
)
def test_teams_have_names_that_do_not_run_into_the_score(seats, names, score):
    settings = tr.Referee(load("argentino"), seats, names=names).settings
    reader = 0 if seats.count("human") == 1 else None
    assert tr.Narrator(settings, tr.Translator(), reader).score((0, 0)) == score


def test_a_text_may_be_in_any_language_and_falls_back_on_a_near_one():
    title = {"es": "de casa", "en": "at home", "ca": "de la llar", "pt-BR": "da casa"}
    own = tr.loads({"extends": "argentino", "title": title}).title
    assert [own[code] for code in ("ca", "ca-ES", "pt", "de")] == ["de la llar"] * 2 + [
        "da casa",
        "at home",
    ]
    # A variant that retitles a game does not inherit its parent's Portuguese title.
    assert tr.loads({"extends": "argentino", "title": {"es": "de casa"}}).title["pt"] == "de casa"


@pytest.mark.parametrize(("language", "said"), [("es", '"¡Toma!"'), ("en", '"Toma!"')])
def test_a_call_that_has_its_own_marks_is_shouted_once(language, said):
    rules = tr.loads("extends: argentino\nchants: {truco: {calls: {truco: {say: ¡toma!}}}}")
    referee = tr.Referee(rules, 2, seed=1, offers=False)
    referee.deal()
    referee.act(referee.prompt.seat, "truco")
    assert told(referee, language)[-1].endswith(said)
