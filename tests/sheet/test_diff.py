"""`truco rules diff`."""

import json

import pytest
from support import load, truco, write

import truco_rules as tr
from truco_rules.sheet.compare import compare


def diff(before, after, *options):
    write("a.yaml", f"extends: {before}")
    write("b.yaml", f"extends: {after}")
    return truco("rules", "diff", "a.yaml", "b.yaml", *options)


def changes(*arguments):
    report = json.loads(truco("rules", "diff", *arguments, "--format", "json").stdout)
    return {change.pop("key"): tuple(change.values()) for change in report["changes"]}


@pytest.mark.parametrize(
    "restated",
    [
        "name: otro",
        "tricks: {all_tied: mano, face_down: never}\nscoring: {written: at_once}",
        "words: {accept: quiero, mano: {es: mano, en: mano}}",
        "match: {players: [2, 6, 4]}",
        "deck: {ranks: [12, 11, 10, 7, 6, 5, 4, 3, 2, 1], extra: [1e]}",
        "cards: {zero_points: [12, 11, 10]}",
        "chants: {truco: {raise_when: any_time}}",
        "chants: {truco: {calls: {retruco: {say: retruco, follows: [truco]}}}}",
        "chants: {envido: {opens: [falta_envido, envido], calls: {real_envido: {opens: true}}}}",
    ],
)
def test_saying_the_same_another_way_is_no_difference(restated):
    result = diff("argentino", f"argentino\n{restated}", "--exit-code")
    assert (result.exit_code, result.stdout) == (0, "No differences: they play the same.\n")


def test_nor_is_the_order_of_mappings_or_a_name_that_stands_for_a_title():
    def backwards(data):
        is_mapping = isinstance(data, dict)
        return {key: backwards(data[key]) for key in reversed(data)} if is_mapping else data

    data = {**load("uruguayo").to_dict(), "title": None}
    assert compare(tr.loads(data), tr.loads({**backwards(data), "name": "otro"})) == []


def test_but_the_order_of_holdings_is_a_rule():
    game, a, b = "venezolano\nchants: {flor: {holdings: {%s, %s}}}", "a: {pays: 4}", "b: {pays: 5}"
    assert "the first that it fits: b, a." in diff(game % (a, b), game % (b, a)).stdout


@pytest.mark.parametrize(
    ("before", "after", "lines"),
    [
        (
            "deck: {without: [4o]}",
            "deck: {without: [3o]}",
            ["The cards", "Now in the deck: 4 of coins.", "No longer in the deck: 3 of coins."],
        ),
        (
            "",
            "words: {accept: dale}",
            ["Only the wording", 'words.accept is "dale" instead of "quiero"'],
        ),
        (
            "",
            "cards: {nicknames: {1e: null}}",
            ["Only the wording", 'cards.nicknames.1e is no longer "el macho"'],
        ),
        ("", "title: Club", ["Only the wording", 'title is "Club" instead of "Argentine Truco"']),
        (
            "notes: {a: {en: Quiet, es: Silencio}}",
            "notes: {a: {en: Quiet, es: Calla}}",
            [
                "Only the wording",
                'notes.a is {"en": "Quiet", "es": "Calla"} '
                'instead of {"en": "Quiet", "es": "Silencio"}',
            ],
        ),
        # With no ties, the sheet has no sentence for this.
        (
            "tricks: {equal_cards: first}",
            "tricks: {equal_cards: first, all_tied: nobody}",
            ["Tricks", 'tricks.all_tied is "nobody" instead of "mano"'],
        ),
        ("", "chants: {envido: null}", ["Envido", "Not part of this game."]),
    ],
)
def test_how_a_change_is_worded(before, after, lines):
    printed = diff(f"argentino\n{before}", f"argentino\n{after}").stdout
    assert printed == "\n  - ".join(lines) + "\n"


def test_a_new_target_is_one_change_and_moves_the_malas():
    printed = diff("argentino", "argentino\nmatch: {target: 15}").stdout
    assert "A score under 8 " in printed
    assert changes("a.yaml", "b.yaml") == {"match.target": (30, 15, True)}


def test_json_is_the_same_in_every_language():
    after = "argentino\nchants: {truco: {calls: {retruco: {declined: never, say: re}}}}"
    for language in ("en", "es"):
        assert json.loads(
            diff("argentino", after, "--format", "json", "--lang", language).stdout
        ) == {
            "a": "a",
            "b": "b",
            "affects_play": True,
            "changes": [
                {
                    "key": "chants.truco.calls.retruco.declined",
                    "before": 2,
                    "after": "never",
                    "affects_play": True,
                },
                {
                    "key": "chants.truco.calls.retruco.say",
                    "before": "retruco",
                    "after": "re",
                    "affects_play": False,
                },
            ],
        }


def test_house_rules_go_to_b_or_else_to_a_and_change_nothing_more():
    write("club.yaml", "extends: argentino\nedition: '2'\nauthor: Club")
    series = {"match.best_of": (1, 3, True)}
    assert changes("club.yaml", "--with", "mejor-de-tres") == series
    assert changes("argentino", "argentino", "--with", "mejor-de-tres", "--with", "sin-pardas") == {
        **series,
        "tricks.equal_cards": ("tie", "first", True),
    }
    assert list(changes("argentino-flor", "argentino", "--with", "flor")) == ["title"]
    forced = {"lacking": 1, "pays": 1, "say": "privando"}
    assert changes("argentino", "--with", "privando") == {
        "chants.envido.forced": (None, forced, True)
    }


@pytest.mark.parametrize(
    ("arguments", "usual", "asked"),
    [
        ("argentino argentino", 0, 0),
        ("argentino uruguayo", 0, 1),
        ("argentino titled.yaml", 0, 1),
        ("argentino broken.yaml", 1, 2),
        ("broken.yaml --with flor", 1, 2),
        ("argentino nada", 2, 2),
        ("paulista --with flor", 2, 2),
        ("argentino", 2, 2),
    ],
)
def test_exit_codes_tell_a_difference_from_an_error(arguments, usual, asked):
    write("titled.yaml", "extends: argentino\ntitle: Club")
    write("broken.yaml", "extends: argentino\ncards: {matas: [9e]}")
    plain, strict = (
        truco("rules", "diff", *arguments.split(), *flag) for flag in ([], ["--exit-code"])
    )
    assert (plain.exit_code, strict.exit_code) == (usual, asked)
    assert (strict.stdout, strict.stderr) == (plain.stdout, plain.stderr)
    assert bool(strict.stderr) == (asked == 2)


def test_cards_of_two_decks_with_one_name_are_told_apart():
    said = truco("rules", "diff", "argentino", "paulista").stdout
    assert ("2 of clubs (2p)" in said, "2 of clubs (2b)" in said) == (True, True)
