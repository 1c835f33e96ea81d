"""Good play under one ruleset, or two side by side, laid out for any format."""

from __future__ import annotations

import dataclasses
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from truco_rules.bots.solver.findings import (
    RAISE,
    TRICKS,
    DecisionTable,
    Difference,
    Findings,
    Topic,
    differences,
)
from truco_rules.language.notation import ACCEPT
from truco_rules.sheet.good_play import tips as play_tips
from truco_rules.sheet.good_play.tips import (
    LEAD_NAMES,
    call_name,
    fine_percent,
    hand_name,
    percent,
    signed,
)
from truco_rules.text.messages import N_
from truco_rules.wording.terms import Terms
from truco_rules.wording.translator import Translator, capitalized

_LETTERS = "AB"
_VISIBLE = 0.005  # a choice that never has this share is left out of a chart
_ALIKE = 0.04  # counts whose shares differ by less are one row
_FIGURES: dict[str, tuple[str, Callable[[float], str]]] = {
    "called": (N_("Hands with a call"), percent),
    "accepted": (N_("First calls accepted or raised"), percent),
    "bluffs": (N_("First calls that are bluffs"), percent),
    "mano_total": (N_("Points a hand for the side of the {mano}"), signed),
    "as_mano": (N_("The chance of the match as {mano}"), fine_percent),
}

Bar = tuple[float, ...]  # a share for each of a chart's series


@dataclass(frozen=True)
class Chart:
    title: str
    axis: str  # what the rows are
    series: list[str]
    inks: list[int]  # each series' colour and fill, the same throughout a section
    columns: list[str]
    rows: list[tuple[str, list[Bar | None]]]
    has_totals: bool  # false where every bar adds up to 100%


@dataclass(frozen=True)
class Grid:
    title: str
    cells: list[list[str]]  # the first row is the headings
    shades: list[list[float]] | None = None  # from 0 to 1, for the cells that are no heading


@dataclass(frozen=True)
class ReportSection:
    heading: str
    notes: list[str] = field(default_factory=list)
    tips: dict[str, list[str]] = field(default_factory=dict)  # by ruleset; under "" if only one
    charts: list[Chart] = field(default_factory=list)
    grids: list[Grid] = field(default_factory=list)


@dataclass(frozen=True)
class PlayReport:
    language: str
    title: str
    notes: list[str]
    sections: list[ReportSection]


@dataclass(frozen=True)
class _Subject:
    letter: str  # "A" or "B" when two rulesets are compared, and otherwise empty
    terms: Terms
    found: Findings

    @property
    def name(self) -> str:
        return self.letter and f"{self.letter}: {self.terms.title}"


def report(findings: Sequence[Findings], _: Translator) -> PlayReport:
    letters = _LETTERS if len(findings) > 1 else [""]
    subjects = [_Subject(n, Terms(f.rules, _), f) for n, f in zip(letters, findings, strict=True)]
    titles = [subject.terms.title for subject in subjects]
    sections = [_what_differs(subjects, _)] if len(subjects) > 1 else []
    sections += filter(None, _decisions(subjects, _))
    sections += [_mano(subjects, _), _by_score(subjects, _)]
    title = (
        _("Good play in {first} and in {second}", first=titles[0], second=titles[1])
        if len(titles) > 1
        else _("Good play in {rules}", rules=titles[0])
    )
    return PlayReport(_.language, title, list(_preface(subjects, _)), sections)


def _preface(subjects: list[_Subject], _: Translator) -> Iterator[str]:
    for subject in subjects:
        found = subject.found
        setting = _(
            "{players} players, to {target} points. The side of the {mano} has {ours}, and the "
            "other has {theirs}.",
            players=found.players,
            target=found.target,
            mano=subject.terms.word("mano"),
            ours=found.score[0],
            theirs=found.score[1],
        )
        if (lone := found.rules.lone_seat(found.players, 0)) is not None:
            seat = subject.terms.word("pie" if lone else "mano")
            setting += " " + _("The {seat} plays alone against the other two.", seat=seat)
        yield f"{subject.name}. {setting}" if subject.letter else setting
    yield _(
        "These figures are those of an approximate solution, playing against itself. They are not "
        "exact, least of all for rare hands, and a rival with habits calls for other play."
    )


def _decisions(subjects: list[_Subject], _: Translator) -> Iterator[ReportSection | None]:
    def word(key: str) -> str:
        having = [s for s in subjects if any(table.chant == key for table in s.found.tables)]
        return capitalized((having or subjects)[0].terms.word(key))

    teams = [subject.found for subject in subjects if subject.found.players > 2]
    alone = _("With partners, these are for a player who knows nothing of their counts.")
    yield _section(subjects, word("envido"), [alone] * bool(teams), "envido", ("open", "answer"))
    both = _(
        "These are for a hand in which each side has one, and the first player's is sung first."
    )
    yield _section(subjects, word("flor"), [both], "flor", ("answer",))

    grades = [_("Hands are graded as dealt, from 1, the weakest tenth, to 10, the strongest.")]
    for subject in subjects:
        if card := subject.found.turn_up:
            turned = _(
                "The examples have the {card} turned up, and a star marks a card that it lifts.",
                card=subject.terms.card(card),
            )
            grades += [turned] * (turned not in grades)
    calls = _section(subjects, word("truco"), grades, "truco", ("open", "answer"))
    calls = calls or ReportSection(word("truco"), grades)
    for subject in subjects:
        tips = calls.tips.setdefault(subject.name, [])
        tips[:0] = play_tips.about_calls(subject.terms, subject.found)
    yield calls
    alike = _("Of two cards that are much alike, good play leads the weaker.")
    yield _section(subjects, _("The first card"), [alike], "truco", ("lead",))
    pooled = any(found.rules.brink and found.rules.brink.partners_see for found in teams)
    best = _("Where partners see each other's cards, a hand here is the side's best three.")
    yield _section(subjects, _("On the brink of winning"), [best] * pooled, "truco", ("brink",))


def _section(
    subjects: list[_Subject], heading: str, notes: list[str], chant: str, questions: tuple[str, ...]
) -> ReportSection | None:
    section = ReportSection(heading, notes)
    topics: dict[Topic, list[tuple[_Subject, DecisionTable]]] = {}
    for subject in subjects:
        for table in subject.found.tables:
            if table.chant == chant and table.question in questions:
                topics.setdefault(table.topic, []).append((subject, table))
                tips = section.tips.setdefault(subject.name, [])
                tips += play_tips.tips(subject.terms, subject.found, table)
    choices = [choice for pairs in topics.values() for _, table in pairs for choice in table.bold]
    inks = sorted(dict.fromkeys(choices), key=lambda choice: choice != ACCEPT)
    section.charts.extend(_chart(pairs, inks) for pairs in topics.values())
    return section if topics else None


def _title(terms: Terms, table: DecisionTable) -> str:
    _ = terms.translator
    if table.question == "lead":
        return _("Which card to lead")
    if table.question == "brink":
        return _("Which hands play, with the rivals on {rivals}", rivals=table.rivals)
    if table.question == "open":
        return _("When to call {chant}", chant=terms.word(table.chant))
    call = call_name(terms, table.call) if table.call else terms.word(table.chant)
    return _("How to answer {call}", call=call)


def _choice_name(terms: Terms, table: DecisionTable, choice: str) -> str:
    _ = terms.translator
    if choice in TRICKS:
        return _("in trick {number}", number=TRICKS.index(choice) + 1)
    if choice in LEAD_NAMES:
        return _(LEAD_NAMES[choice])
    if choice == RAISE:
        return _("a raise")
    return terms.answer(True, table.chant) if choice == ACCEPT else call_name(terms, choice)


def _chart(tables: list[tuple[_Subject, DecisionTable]], inks: list[str]) -> Chart:
    tables = sorted(tables, key=lambda pair: pair[1].seat)
    first, model = tables[0]
    _, names = first.terms.translator, dict[str, str]()
    for subject, table in tables:
        for choice in table.bold:
            if any(row.choices[choice] >= _VISIBLE for row in table.rows):
                names.setdefault(choice, _choice_name(subject.terms, table, choice))
    columns = [
        {row.holding: tuple(row.chance([choice]) for choice in names) for row in table.rows}
        for _subject, table in tables
    ]
    holdings = sorted({holding for column in columns for holding in column})
    bars = {holding: [column.get(holding) for column in columns] for holding in holdings}
    if model.chant == "truco":
        examples = {row.holding: row.example for row in model.rows if not first.letter}
        hands = {n: hand_name(first.terms, examples.get(n, ()), first.found.turn_up) for n in bars}
        rows = [(f"{grade:>2}: {hands[grade]}".rstrip(": "), bars[grade]) for grade in bars]
    else:
        rows = list(_in_runs(bars))
    return Chart(
        _title(first.terms, model),
        _("Grade") if model.chant == "truco" else _("Count"),
        list(names.values()),
        [inks.index(choice) for choice in names],
        [f"{subject.terms.word(table.seat)} {subject.letter}".strip() for subject, table in tables],
        rows,
        model.question != "lead",
    )


def _in_runs(bars: dict[int, list[Bar | None]]) -> Iterator[tuple[str, list[Bar | None]]]:
    """Neighbouring counts that are played alike, as one row with the bars of the middle one."""

    def are_alike(one: Bar | None, other: Bar | None) -> bool:
        if one is None or other is None:
            return one is other
        return all(abs(a - b) < _ALIKE for a, b in zip(one, other, strict=True))

    runs: list[list[int]] = []
    for count, row in bars.items():
        if runs and all(all(map(are_alike, bars[other], row)) for other in runs[-1]):
            runs[-1].append(count)
        else:
            runs.append([count])
    for run in runs:
        yield f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]), bars[run[len(run) // 2]]


def _mano(subjects: list[_Subject], _: Translator) -> ReportSection:
    heading = _("What being {mano} is worth", mano=subjects[0].terms.word("mano"))
    tips = {s.name: list(play_tips.about_mano(s.terms, s.found)) for s in subjects}
    return ReportSection(heading, tips=tips)


def _by_score(subjects: list[_Subject], _: Translator) -> ReportSection:
    section = ReportSection(_("The chance of the match"))
    for subject in subjects:
        found = subject.found
        note = (
            _("Your score is at the left, and one rival's above. The third player is left out.")
            if found.has_three_scores
            else _(
                "Your score is at the left, and the rivals' above. You are {mano}.",
                mano=subject.terms.word("mano"),
            )
        )
        rows = zip(found.scores, found.chances, strict=True)
        cells = [["", *map(str, found.scores)], *([str(n), *map(percent, row)] for n, row in rows)]
        title = f"{subject.name}. {note}" if subject.letter else note
        section.grids.append(Grid(title, cells, list(map(list, found.chances))))
    return section


def _what_differs(subjects: list[_Subject], _: Translator) -> ReportSection:
    section, rows = ReportSection(_("What differs")), []
    for difference in differences(subjects[0].found, subjects[1].found):
        if difference.table and difference.figure == "present":
            having, lacking = subjects if difference.a else subjects[::-1]
            only = _(
                "Only {letter} has this: {what}.",
                letter=having.letter,
                what=_missing(having.terms, difference.table, lacking.found.tables),
            )
            section.notes.extend([only] * (only not in section.notes))
        else:
            rows.append(_differing(subjects, difference, _))
    if rows:
        title = _("Small differences are left out. Some others come from the approximation.")
        section.grids.append(Grid(title, [["", *_LETTERS], *rows]))
    elif not section.notes:
        section.notes.append(_("Good play is much the same under both."))
    return section


def _missing(terms: Terms, table: DecisionTable, others: Iterable[DecisionTable]) -> str:
    if table.chant != "truco" and all(other.chant != table.chant for other in others):
        return terms.word(table.chant)
    return call_name(terms, table.call) if table.call else _title(terms, table)


def _differing(subjects: list[_Subject], difference: Difference, _: Translator) -> list[str]:
    table, values = difference.table, (difference.a, difference.b)
    if table is None:
        name, shown = _FIGURES[difference.figure]
        return [
            _(name, mano=subjects[0].terms.word("mano")),
            *(shown(value or 0.0) for value in values),
        ]
    # A choice that only one of them has is named in that one's words.
    terms = subjects[(difference.a or 0.0) < (difference.b or 0.0)].terms
    what = f"{_title(terms, table)} ({subjects[0].terms.word(table.seat)})"
    if difference.choice is not None:
        name = f"{what}: {_choice_name(terms, table, difference.choice)}"
        return [name, *(percent(value or 0.0) for value in values)]
    least = N_("from grade {least}") if table.chant == "truco" else N_("from {least}")
    return [what, *(_("seldom") if n is None else _(least, least=n) for n in values)]


def as_json(findings: Sequence[Findings]) -> str:
    """Keys and codes are never translated."""
    first, *others = map(_plain, findings)
    found = differences(*findings) if others else ()
    listed = [
        {
            "figure": d.figure,
            "table": d.table and {**d.table.topic._asdict(), "seat": d.table.seat},
            "choice": d.choice,
            "a": d.a,
            "b": d.b,
        }
        for d in found
    ]
    against = others[0] if others else None
    return json.dumps(
        {"approximate": True, **first, "against": against, "differences": listed}, indent=2
    )


def _plain(found: Findings) -> dict[str, object]:
    tables = [
        {**dataclasses.asdict(t), "threshold": t.threshold(t.bold) if t.has_threshold else None}
        for t in found.tables
    ]
    fields = {part.name: getattr(found, part.name) for part in dataclasses.fields(found)}
    return {**fields, "rules": found.rules.name, "tables": tables}
