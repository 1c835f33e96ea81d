"""`truco validate` and `truco test`, as CI runs them."""

import json
import os
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
from support import ROOT, truco, write

GOOD, WARNED = (
    "extends: argentino\nmatch: {target: 15}\n",
    "extends: argentino\nmatch: {target: 30}\n",
)
BAD = "extends: argentino\ncards: {matas: [9e]}\n"
CASE = 'rules: argentino\ncases:\n  - name: a hand\n    deal: ["1e 7o 4c", "3b 2c 5o"]\n'


def test_warnings_fail_only_when_strict():
    write("casa.yaml", WARNED)
    assert [truco("validate", "casa.yaml", *flags).exit_code for flags in ([], ["--strict"])] == [
        0,
        1,
    ]


def test_a_directory_has_our_files_checked_even_if_broken_and_others_counted():
    ours = {
        "a.yaml": GOOD,
        "b/c.YML": CASE + "    expect: {turn: 0}\n",
        "d.yaml": "extends: argentino\n\tx: [",
        "e.yaml": "extend: argentino",
    }
    others = {
        "compose.yaml": "services: {}",
        "lint.yaml": "extends: default\nrules: {}",
        "x.yaml": "- [",
        "y.yaml": "",
    }
    for name, text in {**ours, **others, ".git/z.yaml": BAD}.items():
        write(f"repo/{name}", text)
    result = truco("validate", "repo")
    assert result.exit_code == 1
    assert result.stdout.endswith(
        "4 files checked: 2 errors, 0 warnings (4 unrelated YAML files skipped)\n"
    )


@pytest.mark.parametrize("command", ["validate", "test"])
def test_finding_nothing_is_a_failure(command):
    write("repo/compose.yaml", "services: {}")
    result = truco(command, "repo")
    assert (result.exit_code, "nothing to" in result.stderr) == (1, True)


def test_a_parents_problem_is_reported_once():
    (
        write("parent.yaml", BAD),
        write("a/one.yaml", "extends: ../parent.yaml"),
        write("two.yaml", "extends: parent.yaml"),
    )
    assert len(json.loads(truco("validate", ".", "--format", "json").stdout)) == 1


def test_json_from_standard_input():
    (found,) = json.loads(truco("validate", "-", "--format", "json", typed=BAD).stdout)
    wanted = {
        "path": "<stdin>",
        "line": 2,
        "column": 17,
        "severity": "error",
        "code": "unknown-card",
    }
    assert wanted.items() < found.items()
    assert json.loads(truco("validate", "-", "--format", "json", typed=GOOD).stdout) == []


def test_a_files_text_stays_text_in_annotations_and_in_the_terminal():
    write("a,b:c.yaml", 'extends: argentino\n"x\\n::error::100%\\e[2J": 1\n')
    (line,) = truco("validate", ".", "--format", "github").stdout.splitlines()
    assert line.startswith("::error file=a%2Cb%3Ac.yaml,line=2,col=1,")
    assert "100%25" in line
    assert "\x1b" not in line + truco("validate", ".").stdout


def sarif():
    write("my rules/casa.yaml", BAD + "match: {target: 30}\n")
    return json.loads(truco("validate", ".", "--format", "sarif").stdout)


def test_sarif():
    (run,) = sarif()["runs"]
    assert [result["level"] for result in run["results"]] == ["error", "warning"]
    first = run["results"][0]
    assert (
        run["tool"]["driver"]["rules"][first["ruleIndex"]]["id"]
        == first["ruleId"]
        == "unknown-card"
    )
    assert first["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "my%20rules/casa.yaml"},
        "region": {"startLine": 2, "startColumn": 17, "endLine": 2, "endColumn": 19},
    }


@pytest.mark.skipif(
    "SARIF_SCHEMA" not in os.environ, reason="SARIF_SCHEMA names no copy of the schema"
)
def test_sarif_against_the_published_schema():
    schema = json.loads(Path(os.environ["SARIF_SCHEMA"]).read_bytes())
    assert list(jsonschema.Draft7Validator(schema).iter_errors(sarif())) == []


@pytest.mark.slow
def test_the_schemas_work_alone():
    def passes(kind, *files):
        command = [
            "-m",
            "check_jsonschema",
            "--schemafile",
            ROOT / f"schemas/{kind}.schema.json",
            *files,
        ]
        return (
            subprocess.run([sys.executable, *command], capture_output=True, check=False).returncode
            == 0
        )

    assert passes("ruleset", *ROOT.glob("rulesets/*.yaml"), *ROOT.glob("docs/cookbook/*.yaml"))
    assert passes("scenario", *ROOT.glob("tests/scenarios/**/*.yaml"))
    assert passes("record", *ROOT.glob("tests/records/formats/*.yaml"))
    assert not passes("ruleset", write("variant.yaml", "extends: argentino\nmatch: {targt: 3}"))
    assert not passes("ruleset", write("whole.yaml", "format: 1\nmatch: {target: 3}"))


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "truco_rules", "--help"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    names = {line.split("|")[-1].strip() for line in imports.splitlines()}
    assert "click" in names
    assert not names & {"yaml", "jsonschema", "transitions", "textual", "rich", "polib", "babel"}


def test_a_failure_shows_the_case_the_step_and_expected_against_found():
    write("t.yaml", CASE + "    then:\n      - {moves: truco no_quiero, expect: {score: [0, 1]}}\n")
    result = truco("test", "t.yaml")
    assert result.exit_code == 1
    assert result.stdout == (
        't.yaml:6:43: FAILED "a hand", step 2: score\n  expected: [0, 1]\n  found:    [1, '
        "0]\n\n0 passed, 1 failed\n"
    )


@pytest.mark.parametrize(
    "wrong",
    [
        "turn: 1",
        "winner: 0",
        "legal: [1e]",
        "allowed: [quiero]",
        "refused: [1e]",
        "points: {envido: [7, 6]}",
        "senas: [tres, dos]",
    ],
)
def test_every_kind_of_expectation_can_fail(wrong):
    assert truco("test", write("t.yaml", f"{CASE}    expect: {{{wrong}}}\n")).exit_code == 1


def test_other_rules_can_be_put_under_test():
    write("t.yaml", CASE + "    moves: truco quiero mazo\n    expect: {score: [0, 2]}\n")
    assert [
        truco("test", "t.yaml", "--rules", name).exit_code for name in ("argentino", "mineiro")
    ] == [0, 1]


def test_a_case_that_expects_nothing_passes_with_a_warning():
    write("t.yaml", CASE)
    result = truco("test", "t.yaml")
    assert (result.exit_code, result.stdout) == (0, "1 passed, 0 failed\n")
    assert result.stderr.startswith("t.yaml:3:5: warning: ")
    assert truco("validate", "--strict", "t.yaml").exit_code == 1
    write("t.yaml", CASE + "    then: [{expect: {winner: null}}]\n")
    assert truco("test", "t.yaml").stderr == ""


def refusing(moves, rules="argentino"):
    return write("t.yaml", CASE.replace("argentino", rules) + f"    expect: {{refused: {moves}}}\n")


@pytest.mark.parametrize(
    "move", ["flor", "doze", "hasta_igualar", "a_ley", "piedras_100", "Kp", "7c_away"]
)
def test_a_move_of_any_shipped_rules_may_be_proved_refused(move):
    assert truco("test", refusing(move)).exit_code == 0


def test_a_parents_move_or_card_may_be_proved_refused_under_any_rules():
    write(
        "parent.yaml",
        "extends: argentino\ndeck: {extra: [9e]}\ncards: {matas: [9e]}\n"
        "redeals: {pichones: {ranks: [4, 5, 6]}}\n",
    )
    write(
        "casa.yaml",
        "extends: parent.yaml\ndeck: {extra: null}\ncards: {matas: null}\nredeals: null\n",
    )
    moves = "pichones 9e 9e_down"
    for own, given in [("casa.yaml", None), ("casa.yaml", "argentino"), ("gone", "casa.yaml")]:
        flags = ["--rules", given] if given else []
        assert truco("test", refusing(moves, own), *flags).exit_code == 0
    assert "[unknown-move]" in truco("test", refusing(moves)).stdout
    assert truco("test", refusing("envdio"), "--rules", "casa.yaml").exit_code == 1


@pytest.mark.parametrize("command", ["validate", "test"])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("z.test.yaml", "reglas: argentino\ncasos: [{nombre: x}]\n"),
        ("z.yaml", "regras: argentino\ncasos: [{nome: x}]\n"),
        ("z.yaml", "rule: argentino\ncases: [{name: x}]\n"),
        ("z.test.yaml", "rules: casa.yaml\ntests: [{name: x}]\n"),
        ("z.test.yaml", b"\x81\x8d"),
    ],
)
def test_a_miswritten_scenario_in_a_directory_is_an_error(command, name, text):
    write("repo/good.yaml", CASE + "    expect: {turn: 0}\n")
    write("repo/docker-compose.test.yaml", "services: {}\n")
    write(f"repo/{name}", text)
    result = truco(command, "repo")
    assert result.exit_code == 1
    assert f"{name}:" in result.output
    assert "compose" not in result.output


def test_a_whole_game_in_spanish_is_not_skipped():
    write("repo/casa.yaml", "formato: 1\nbaraja: {}\ncantos: {}\n")
    assert 'did you mean "deck"?' in truco("validate", "repo").stdout


@pytest.mark.parametrize(("command", "hint"), [("replay", "truco play"), ("test", '"cases"')])
def test_an_empty_file_is_told_what_it_should_hold(command, hint):
    result = truco(command, write("empty.yaml", ""))
    assert result.exit_code == 1
    assert hint in result.stderr
    assert "extends" not in result.stderr
