"""Lists as people paste them."""

import random

import pytest

from truco_rules.tournaments import read_entrants

PAIRS = [("Ana", "Luis"), ("José", "María José"), ("Rui", "Bia")]


def errors(reading):
    return [(note.line, note.message) for note in reading.notes if note.is_error]


@pytest.mark.parametrize(
    "form",
    [
        *(
            f"{{a}}{between}{{b}}"
            for between in [" y ", " Y ", " e ", " and ", " con ", "&", " + "]
        ),
        *(
            f"{{a}}{between}{{b}}"
            for between in ["/", " / ", " - ", " \u2013 ", "-", ",", ", ", ";"]
        ),
        *(f"{mark}{{a}} y {{b}}" for mark in ["{n}. ", "{n})", "{n}-", "{n} ", "{n}.- ", "({n}) "]),
        *(f"{mark}{{a}} y {{b}}" for mark in ["{n}º ", "#{n} ", "- ", "* ", "• ", "a) ", "👉🏽 "]),
        "{n}\t{a}\t{b}\t\t",
        "\t{a} y {b}\t099 123 456",
        "{n},{a},{b},",
        '"{n}","{a}","{b}"',
        "| {a} | {b} |",
        "{n}\ufe0f\u20e3 {a} y {b} 👨\u200d👩\u200d👧🇺🇾",
        "{n}.\u2060 \u2060\u2060{a}\xa0y {b}\u200b",
        "\ufeff*{a} y {b}*\r\n\r",
        "{a} y {b}.",
        "{a} 🤝 {b}",
        "Pareja {n}: {a} y {b}",
        "Pareja {n} - {a} y {b}",
        "\u200e[2/1/27, 21:04:1{n}] Tía Eva: {a} y {b}",
        "[9:0{n}\u202fp.\xa0m., 2/1/2027] \u202a+598 99 123 456\u202c: {n}. {a} / {b}",
        "02/01/2027 21:0{n} - Eva y Leo: {a} e {b}",
    ],
)
@pytest.mark.parametrize(
    "heading",
    ["", "Sábado 14:\n", "🏆 TORNEO de truco y asado\n\n", "Club Sur\nNº\tJugador 1\tJugador 2\n"],
)
def test_every_form_gives_the_same_pairs(heading, form):
    text = heading + "\n".join(form.format(n=n, a=a, b=b) for n, (a, b) in enumerate(PAIRS, 1))
    reading = read_entrants(text, 2)
    assert (reading.entrants, errors(reading)) == (PAIRS, [])
    headings = {n for n, line in enumerate(heading.splitlines(), 1) if line}
    assert {note.line for note in reading.notes if "heading" in note.message} == headings


@pytest.mark.parametrize(
    ("line", "names", "note"),
    [
        (
            "Ortega y Gasset / Ana",
            ("Ortega y Gasset", "Ana"),
            '"Ortega y Gasset" was taken for one',
        ),
        ("Pérez, Ana y Paz, Luis", ("Pérez, Ana", "Paz, Luis"), '"Pérez, Ana" was taken for one'),
        ("Ana y Luis - pagó", ("Ana y Luis", "pagó"), '"Ana y Luis" was taken for one'),
        ("Ortega y Gasset", ("Ortega y Gasset",), "was taken for one"),
        ("Los Primos: Ana y Luis", ("Ana", "Luis"), '"Los Primos"'),
        ("Ana\tLuis\t4801 2233", ("Ana", "Luis"), '"4801 2233"'),
        ("Ana-María", ("Ana", "María"), "the hyphen"),
        ("Ana-María y Juan E. Paz", ("Ana-María", "Juan E. Paz"), None),
        ("Juan (padre) y Juan Jr.", ("Juan (padre)", "Juan Jr."), "the brackets in"),
        ("Ana, Luis y Eva", ("Ana", "Luis", "Eva"), None),
        ("Jugador 1 y Jugador 2", ("Jugador 1", "Jugador 2"), None),
        ("=SUM(A1) y <b>李", ("=SUM(A1)", "<b>李"), "the brackets in"),
        ("Jose\u0301 y D'Elía", ("José", "D'Elía"), None),
    ],
)
def test_a_doubtful_line_is_read_with_a_note(line, names, note):
    reading = read_entrants(line, len(names))
    assert (reading.entrants, errors(reading)) == ([names], [])
    assert note in reading.notes[0].message if note else not reading.notes


@pytest.mark.parametrize(
    ("line", "is_error", "note"),
    [
        ("Eva", True, "has 1 name, and a team has 2"),
        ("Eva y", True, "has 1 name, and a team has 2"),
        ("Eva, Leo y Sol", True, "has 3 names"),
        ("Eva y Ortega y Gasset", True, "put / between"),
        ("Eva y MARIA  jose", True, '"MARIA jose" is already on line 2'),
        ("Eva y éva", True, '"éva" is already on line 3'),
        (f"Eva y {'a' * 41}", True, "more than 40 characters"),
        ("luis / ana", False, "repeats line 1"),
        ("~Eva y Leo~", False, "struck through"),
        ("Por la tarde:", False, "heading"),
        ("Suplentes: Vera y Walter", False, "among the substitutes"),
        ("[21:04] Eva: Lista de espera: Vera", False, "among the substitutes"),
        ("13.", False, "has no name"),
        ("2/1/27, 21:04 - Eva salió del grupo", False, "has no name"),
    ],
)
def test_a_line_that_gives_no_entrant_is_named(line, is_error, note):
    reading = read_entrants(f"Ana y Luis\nJosé y María José\n{line}\nRui e Bia", 2)
    [found] = reading.notes
    assert (reading.entrants, found.line, found.is_error) == (PAIRS, 3, is_error)
    assert note in found.message


@pytest.mark.parametrize("between", "\t;,")
def test_a_spreadsheets_heading_says_which_columns_are_names(between):
    rows = [
        "Nº|Equipo|Nombre 1|Apellido 1|Nombre 2|Apellido 2|Pagó",
        "1|Sur|Ana|Paz|Luis||sí",
        "||Rui|Sá|Bia|Luz",
    ]
    reading = read_entrants("\n".join(rows).replace("|", between), 2)
    assert reading.entrants == [("Ana Paz", "Luis"), ("Rui Sá", "Bia Luz")]
    assert reading.notes[1].message == 'these columns were left out: "Nº", "Equipo" and "Pagó"'


def test_a_copy_may_miss_the_first_number():
    assert read_entrants("Ana y Luis\n2. José y María José\n3. Rui e Bia", 2).entrants == PAIRS


@pytest.mark.parametrize("mark", ["{}. ", "{}) ", "{}\t", "{}\ufe0f\u20e3 "])
def test_a_number_that_lacks_its_stop_is_left_out_with_a_note(mark):
    lines = [mark.format(1) + "Ana y Luis", mark.format(2) + "9 de Julio y Eva", "3 Juan, Kike"]
    reading = read_entrants("\n".join(lines), 2)
    assert reading.entrants == [("Ana", "Luis"), ("9 de Julio", "Eva"), ("Juan", "Kike")]
    assert [n.message for n in reading.notes if n.line == 3] == [
        'left out, as no player\'s name: "3"'
    ]


def test_brackets_after_a_members_name_are_never_passed_over():
    text = "Marta y fede (pagó)\nJuan (el flaco) y Juan"
    reading = read_entrants(text, 2, ["Fede", "Juan", "Juan (el flaco)"])
    assert reading.entrants == [("Marta", "fede (pagó)"), ("Juan (el flaco)", "Juan")]
    [note] = reading.notes
    assert note.message.startswith('"fede (pagó)" was taken for a new member: if it is "Fede"')


@pytest.mark.parametrize("heading", ["Suplentes:", "*RESERVAS*", "Waiting list"])
def test_substitutes_are_left_out_as_far_as_the_next_heading(heading):
    text = f"Reservas:\nAna y Luis\n{heading}\nVera y Walter\nZoe\nPor la tarde:\nRui e Bia"
    reading = read_entrants(text, 2)
    assert (reading.entrants, errors(reading)) == (PAIRS[::2], [])
    assert [note.line for note in reading.notes if "substitutes" in note.message] == [4, 5]


ODD_NAMES = [
    "=1+1",
    "007",
    "1",
    "#7",
    "9 de Julio",
    "Ortega y Gasset",
    "A/B",
    "Yo: Eva",
    "🃏",
    "Truco",
]


@pytest.mark.parametrize("name", ODD_NAMES)
def test_a_members_name_is_one_person_whatever_it_looks_like(name):
    for form in ["{}", "1. {}", "1\t{}", "- {}"]:
        for team in [(name,), (name, "Ana"), ("Ana", name)]:
            text = form.format(" y ".join(team)) + "\n2. " + " y ".join(PAIRS[2][: len(team)])
            reading = read_entrants(text, len(team), ODD_NAMES)
            assert (reading.entrants, errors(reading)) == ([team, PAIRS[2][: len(team)]], [])


def test_a_members_name_may_also_be_a_number_or_a_pair():
    reading = read_entrants("1. Ana y Luis\n007\tRui\tBia", 2, ["1", "007", "Ana y Luis"])
    assert reading.entrants == PAIRS[::2]


def test_a_name_in_two_cells_is_refused_with_the_way_to_mend_it():
    [(_line, message)] = errors(read_entrants("Ana\nJosé\tPérez\t555-1234", 1))
    assert message.startswith('"José" and "Pérez" were read as several names')
    assert 'type "José Pérez"' in message


def test_single_players():
    reading = read_entrants("Nombre\nAna\n9 de Julio\nEva / Leo\nana", 1)
    assert reading.entrants == [("Ana",), ("9 de Julio",)]
    assert [line for line, _message in errors(reading)] == [4, 5]
    assert reading.notes[1].message == 'the number in "9 de Julio" was kept as part of the name'


def test_the_limits_name_their_line():
    lines = [f"Ana {n} y Luis {n}" for n in range(130)]
    assert not read_entrants("\n".join(lines[:128]), 2).notes
    reading = read_entrants("\n".join(lines), 2)
    assert (len(reading.entrants), errors(reading)[0][0]) == (128, 129)
    assert errors(read_entrants("Ana\n" + "a, " * 10**6, 1))[0][0] == 2
    assert "50000 characters" in errors(read_entrants("\n" * 10**6, 1))[0][1]


def test_every_line_of_any_text_gives_an_entrant_or_a_note():
    luck = random.Random(1)
    pieces = [*'\t/,;:-~*"[]1.e\0\ud800\u200d\u202e🃏{', " ", " y ", "Ana", "Léo", "Sol", "21:04"]
    for _ in range(500):
        lines = ["".join(luck.choices(pieces, k=luck.randint(1, 6))) + "x" for _ in range(5)]
        reading = read_entrants("\n".join(lines), size := luck.randint(1, 3))
        refusals = [n for n in reading.notes if n.is_error or n.message.endswith("left out")]
        assert len(reading.entrants) + len({note.line for note in refusals}) == len(lines)
        assert all(len(team) == size and all(team) for team in reading.entrants)
        repr(reading).encode()
        "".join(note.message for note in reading.notes).encode()
