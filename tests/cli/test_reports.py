"""SARIF 2.1.0, and what GitHub asks of it and of annotations."""

import json
import re
from pathlib import Path

import pytest
from support import truco, write

BAD = "extends: argentino\ncards: {matas: [9e]}\n"


def sarif(*arguments):
    (run,) = json.loads(truco("validate", *arguments, "--format", "sarif").stdout)["runs"]
    return run


def test_braces_are_doubled_and_brackets_are_bare_but_make_no_link():
    write("casa.yaml", 'extends: argentino\n"{0} a[1] [b](c)": 1\n')
    (result,) = sarif("casa.yaml")["results"]
    assert '"{{0}} a[1] [b] (c)"' in result["message"]["text"]


@pytest.mark.parametrize("language", ["en", "es", "pt"])
def test_every_rule_has_the_texts_that_github_requires(language):
    for rule in sarif("argentino", "--lang", language)["tool"]["driver"]["rules"]:
        for key in ("shortDescription", "fullDescription", "help"):
            assert 0 < len(rule[key]["text"]) <= 1024
            assert not re.search(r"[{}]", re.sub(r"\{\{|\}\}", "", rule[key]["text"]))
        is_warning = rule["defaultConfiguration"]["level"] == "warning"
        assert is_warning == (f"# truco: ignore[{rule['id']}]" in rule["help"]["text"])


def test_a_fingerprint_follows_its_line_and_tells_twins_apart():
    def fingerprints(text, *flags):
        results = sarif(str(write("casa.yaml", text)), *flags)["results"]
        return [found["partialFingerprints"]["primaryLocationLineHash"] for found in results]

    twins = "extends: argentino\nmatch:\n  zzz: 1\ndeck:\n  zzz: 1\n"
    first = fingerprints(twins)
    assert len(set(first)) == 2
    assert fingerprints("# a\n\n" + twins.replace("  ", "    "), "--lang", "es") == first
    assert not set(fingerprints(twins.replace("zzz", "yyy"))) & set(first)


def test_paths_have_no_dots_and_no_links(monkeypatch):
    outside = write("outside.yaml", BAD).resolve()
    inside = write("repo/deep/parent.yaml", BAD).resolve()
    write("repo/deep/er/child.yaml", "extends: ../parent.yaml\n")
    monkeypatch.chdir("repo")
    Path("link").symlink_to("deep/er")
    for given, path, uri in [
        ("deep/er/child.yaml", "deep/parent.yaml", "deep/parent.yaml"),
        ("link/child.yaml", "deep/parent.yaml", "deep/parent.yaml"),
        ("../outside.yaml", outside, outside.as_uri()),
        (Path("deep/er/child.yaml").absolute(), inside, inside.as_uri()),
    ]:
        (result,) = sarif(given)["results"]
        assert result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"] == uri
        assert f" file={path},line=2," in truco("validate", given, "--format", "github").stdout
