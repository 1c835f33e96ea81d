"""The figures of good play, as sentences that a player can use."""

from __future__ import annotations

from collections.abc import Iterator

from truco_rules.bots.solver.findings import GRADES, LEADS, TRICKS, DecisionTable, Findings
from truco_rules.language.notation import ACCEPT
from truco_rules.text.messages import N_, all_of
from truco_rules.wording.terms import Terms

LEAD_NAMES = dict(zip(LEADS, (N_("weakest card"), N_("middle card"), N_("best card")), strict=True))
_THIRDS = ((8, GRADES + 1), (4, 8), (1, 4))  # the grades of strong, middling and weak hands
_LEAD_TIPS = (
    N_("With a strong hand (grades 8 to 10), the usual lead is the {card}: {share} of the time."),
    N_("With a middling hand (4 to 7), the usual lead is the {card}: {share} of the time."),
    N_("With a weak hand (1 to 3), the usual lead is the {card}: {share} of the time."),
)


def call_name(terms: Terms, code: str) -> str:
    move = terms.rules.moves[code]
    return terms.call(move.call.name, move.amount) if move.call else code


def hand_name(terms: Terms, cards: tuple[str, ...], turn_up: str | None) -> str:
    """A card that the turn-up lifts has a star."""
    raised = terms.raised_cards(turn_up)
    return " ".join(terms.face(card) + "*" * (card in raised) for card in cards)


def signed(points: float) -> str:
    return f"{round(points, 2) + 0.0:+.2f}"


def percent(share: float) -> str:
    return f"{round(100 * share)}%"


def fine_percent(share: float) -> str:
    return f"{100 * share:.1f}%"


def tips(terms: Terms, found: Findings, table: DecisionTable) -> Iterator[str]:
    if table.question == "lead":
        yield from _leads(terms, table)
    elif table.chant != "truco":
        by_count = _opening if table.question == "open" else _answer
        yield " ".join(by_count(terms, table))
    elif table.question == "open":
        yield " ".join(_calling(terms, table))
    else:
        yield _playing_on(terms, found, table)


def _opening(terms: Terms, table: DecisionTable) -> Iterator[str]:
    _, seat, bold = terms.translator, terms.word(table.seat), table.bold
    count, often = table.threshold(bold), table.often(bold)
    if count is None:
        yield _(
            "As {seat}, mostly keep quiet: good play opens {often} of the time.",
            seat=seat,
            often=percent(often),
        )
    elif count == table.rows[0].holding:
        yield _(
            "As {seat}, open with any count: good play does so {often} of the time.",
            seat=seat,
            often=percent(often),
        )
    else:
        yield _(
            "As {seat}, open with {count} or more: good play does so {above} of the time, "
            "and {below} of the time with less.",
            seat=seat,
            count=count,
            above=percent(table.often(bold, count)),
            below=percent(table.often(bold, 0, count)),
        )
    if len(bold) > 1 and often >= 0.01:
        usual = max(bold, key=lambda call: table.often([call]))
        yield _(
            "The call is {call} in {share} of those hands.",
            call=call_name(terms, usual),
            share=percent(table.often([usual]) / often),
        )


def _answer(terms: Terms, table: DecisionTable) -> Iterator[str]:
    _, count, least = terms.translator, table.threshold(table.bold), table.rows[0].holding
    names = {"seat": terms.word(table.seat), "call": call_name(terms, table.call or "")}
    if count is None:
        yield _("As {seat}, mostly give up against {call}, whatever your count.", **names)
    elif count == least:
        yield _("As {seat}, play on against {call} with any count.", **names)
    else:
        yield _("As {seat}, play on against {call} with {count} or more.", count=count, **names)
    raises = table.threshold([choice for choice in table.bold if choice != ACCEPT])
    if raises == least:
        yield _("Raise with any count.")
    elif raises is not None:
        yield _("Raise with {count} or more.", count=raises)


def _calling(terms: Terms, table: DecisionTable) -> Iterator[str]:
    _ = terms.translator
    strong, middling, weak = (percent(table.often(TRICKS, *third)) for third in _THIRDS)
    yield _(
        "As {seat}, if nobody else calls first, call with {strong} of strong hands (grades 8 to "
        "10), {middling} of middling ones, and {weak} of weak ones (1 to 3).",
        seat=terms.word(table.seat),
        strong=strong,
        middling=middling,
        weak=weak,
    )
    if table.often(TRICKS):
        usual = max(TRICKS, key=lambda trick: table.often([trick]))
        yield _("The usual moment is trick {number}.", number=TRICKS.index(usual) + 1)


def _playing_on(terms: Terms, found: Findings, table: DecisionTable) -> str:
    _, grade = terms.translator, table.threshold(table.bold)
    example = next((row.example for row in table.rows if row.holding == grade), ())
    if grade is None:
        on_call = N_("As {seat}, mostly give up against a first call, whatever you were dealt.")
        on_brink = N_("As {seat}, with the rivals on {rivals}, mostly give the hand up.")
    elif grade == table.rows[0].holding:
        on_call = N_("As {seat}, mostly play on against a first call, whatever you were dealt.")
        on_brink = N_("As {seat}, with the rivals on {rivals}, play any hand.")
    else:
        on_call = N_("As {seat}, play on against a first call from grade {grade}, such as {hand}.")
        on_brink = N_(
            "As {seat}, with the rivals on {rivals}, play from grade {grade}, such as {hand}."
        )
    return _(
        on_brink if table.question == "brink" else on_call,
        seat=terms.word(table.seat),
        rivals=table.rivals,
        grade=grade,
        hand=hand_name(terms, example, found.turn_up),
    )


def _leads(terms: Terms, table: DecisionTable) -> Iterator[str]:
    _ = terms.translator
    for tip, third in zip(_LEAD_TIPS, _THIRDS, strict=True):
        shares = {lead: table.often([lead], *third) for lead in LEADS}
        usual = max(shares, key=shares.__getitem__)
        if shares[usual]:
            yield _(tip, card=_(LEAD_NAMES[usual]), share=percent(shares[usual]))


def about_calls(terms: Terms, found: Findings) -> Iterator[str]:
    _ = terms.translator
    if found.accepted is None or found.bluffs is None:
        yield _("At this score there is no {truco}.", truco=terms.word("truco"))
    else:
        yield _(
            "There is a call in {called} of hands. Of those first calls, {accepted} are accepted "
            "or raised, and {bluffs} are bluffs, with about one chance in three or less.",
            called=percent(found.called),
            accepted=percent(found.accepted),
            bluffs=percent(found.bluffs),
        )


def about_mano(terms: Terms, found: Findings) -> Iterator[str]:
    _, mano = terms.translator, terms.word("mano")
    points = sum(round(part, 2) for part in found.mano_points.values())
    worth = (
        N_("At this score the side of the {mano} gains {points} points a hand on its rivals.")
        if points >= 0
        else N_("At this score the side of the {mano} loses {points} points a hand to its rivals.")
    )
    yield _(worth, mano=mano, points=f"{abs(points):.2f}")
    if len(found.mano_points) > 1:
        parts = (f"{terms.word(chant)} {signed(n)}" for chant, n in found.mano_points.items())
        yield _("That is the balance of {parts}.", parts=all_of(parts))
    if not found.has_three_scores:
        yield _(
            "With {ours} against {theirs}, you win {as_mano} of matches if you are {mano} now, "
            "and {as_pie} if a rival is.",
            ours=found.score[0],
            theirs=found.score[1],
            mano=mano,
            as_mano=fine_percent(found.as_mano),
            as_pie=fine_percent(found.as_pie),
        )
