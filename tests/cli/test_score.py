"""`truco score`, as people type into it."""

import json

import pytest
from support import truco


def scored(lines, *options, rules="argentino"):
    done = truco("score", "--rules", rules, "--format", "json", *options, typed=lines)
    assert done.exit_code == 0
    return json.loads(done.stdout)


@pytest.mark.parametrize(
    ("lines", "score"),
    [
        ("envido real envido quiero 2", [0, 5]),
        ("Envido, real envido: ¡querido! para BETO", [0, 5]),
        ("\ufeffenvido  envido real no quiero 1\r\n\r\n# a note\r\n2\r\n", [4, 1]),
        ("+20 ana maria\nfalta quiero 2", [20, 10]),
        ("vale 4 quiero 1", [4, 0]),
        ("truco quiero retruco no quiero 2", [0, 2]),
        ("truco quiero me voy al mazo Ana María", [2, 0]),
        ("envido quiero y truco quiero 1", [4, 0]),
        ("+3 1\n-1 1\n+1 2\ndeshacer\nnadie", [2, 0]),
        ("Beto +2\n3 puntos para Ana María\nbeto -1\n1 point 2", [3, 2]),
        ("la falta no quiero para Beto", [0, 1]),
        ("1\nquit\n1", [1, 0]),
    ],
)
def test_lines_as_people_type_them(lines, score):
    found = scored(lines, "--names", "Ana María, Beto")
    assert (found["score"], found["refused"]) == (score, [])


@pytest.mark.parametrize(
    ("rules", "lines", "score"),
    [
        ("paulista", "truco seis aceito 2\nnove corro 1", [6, 6]),
        ("mineiro", "1", [2, 0]),
        ("uruguayo", "flor flor 1", [6, 0]),
        ("argentino-flor", "contraflor con flor me achico 2", [0, 3]),
        ("venezolano-tradicional", "envido 5 piedras quiero 1", [7, 0]),
        ("argentino-torneo", "mazo 1\nsí\nmazo 2\nno", [2, 1]),
    ],
)
def test_each_game_has_its_own_words(rules, lines, score):
    found = scored(lines, rules=rules)
    assert (found["score"], found["refused"]) == (score, [])


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("envido quiero", "end the line with one of 1 (Us) or 2 (Them)"),
        ("envido quiero 3", "end the line with one of"),
        ("envdo quiero 1", 'Did you mean "envido"?'),
        ("envido quiero truco 1", '"truco" needs an answer'),
        ("envido no quiero 1 truco quiero 2", '"1" is out of place'),
        ("them truco quiero 2", '"them" is out of place'),
        ("-2 1", "cannot go below 0"),
        ("+2 truco 1", '"truco" does not belong'),
        ("?4", "no such question"),
        ("\x1b[2Jx 1", '"[2Jx" is not a call'),
        ("envido " * 500 + "quiero 1", "longer than 1000 characters"),
    ],
)
def test_a_bad_line_is_named_and_changes_nothing(line, why):
    found = scored(f"1\n{line}\n2\n")
    assert (found["score"], [each["line"] for each in found["refused"]]) == ([1, 1], [2])
    assert why in found["refused"][0]["message"]


def test_in_gallo_a_side_is_one_name_or_both():
    found = scored(
        "truco quiero Ana y Beto\nAna y Beto\n", "--with", "gallo", "--names", "Ana,Beto,Caro"
    )
    assert (found["score"], [each["line"] for each in found["refused"]]) == ([2, 2, 0], [2])


def test_questions_are_put_or_offered():
    options = ["--with", "reservada-cinco", "--players", 4]
    assert scored("flor 1\n2", *options, rules="venezolano")["score"] == [5, 0]
    assert scored("flor 1\ntruco quiero 2", *options, rules="venezolano")["score"] == [3, 3]
    assert scored("flor 1\n2\n?1\n2\n1", *options, rules="venezolano")["score"] == [8, 0]


def test_it_shows_the_score_the_mano_and_the_winner():
    options = ["--names", "Ana,Beto,Cleo,Dani", "--score", "17,28", "--lang", "en"]
    shown = truco("score", "--rules", "argentino", *options, typed="mano cleo\ntruco quiero dani")
    assert "Ana and Cleo   17/30 ⧄ ⧄ ⧄ ┊ ┌" in shown.stdout
    assert "Mano: Cleo" in shown.stdout
    assert shown.stdout.endswith("The match goes to Beto and Dani.\n")


@pytest.mark.parametrize(
    ("options", "why"),
    [
        (["--names", "Ana,ana"], "given twice"),
        (["--names", "A,B,C"], "give 2 names, not 3"),
        (["--score", "30,0"], "from 0 to 29"),
        (["--score", "doce"], "such as 12,7"),
        (["--players", 5], "not 5"),
    ],
)
def test_bad_options(options, why):
    done = truco("score", "--rules", "argentino", *options, typed="")
    assert (done.exit_code, why in done.stderr) == (2, True)
