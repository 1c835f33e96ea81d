"""A chant's calls as the rows of its table, in one reader's words."""

from __future__ import annotations

from truco_rules.language.layers import Data
from truco_rules.wording.translator import Translator
from truco_rules.workshop import answers
from truco_rules.workshop.naming import spoken
from truco_rules.workshop.rungs import DECLINED_FIRST, Rungs


def call_rows(rungs: Rungs, _: Translator) -> list[Data]:
    rows = []
    for name in rungs.order:
        call = rungs.calls[name]
        key = "adds" if "adds" in call else "accepted"
        pays = _amount(call.get(key, "?"), _)
        if key == "adds":
            is_short = isinstance(call[key], int)
            pays = f"+{pays}" if is_short else _("{amount}, on top of the bet", amount=pays)
        rows.append(
            {
                "name": name,
                "label": spoken(name, call, _.language),
                "pays": {"label": pays},
                "declined": {"label": _declined(rungs, name, _)},
            }
        )
    return rows


def _declined(rungs: Rungs, name: str, _: Translator) -> str:
    declined = rungs.calls[name].get("declined", rungs.usual_decline(name))
    if declined is None and name in rungs.opens:
        return _("{points}, or what was bet before", points=DECLINED_FIRST)
    return _amount("earlier" if declined is None else declined, _)


def _amount(payout: int | str | Data, _: Translator) -> str:
    if not isinstance(payout, dict):
        return _.gettext(answers.AMOUNTS.get(str(payout), "")) or str(payout)
    if "adds" in payout:
        return _("What was bet before, and {points} more", points=payout["adds"])
    return " / ".join(_amount(part, _) for part in payout.values())
