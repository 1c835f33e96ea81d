"""What a page needs to know of a table's rules, once: its suits, words, señas and phrases."""

from __future__ import annotations

from truco_rules.language.ruleset import Ruleset
from truco_rules.protocol.encoding import Json
from truco_rules.protocol.server_messages import GlossaryJson, PhraseWords, SenaWords, SuitJson
from truco_rules.server import jobs
from truco_rules.server.tables.titles import short_title
from truco_rules.wording.menu import phrase_choices
from truco_rules.wording.reasons import phrase_meaning
from truco_rules.wording.terms import Terms
from truco_rules.wording.translator import Translator

_WORDS = ("turn_up", "mano", "pie", "tie", "malas", "buenas", "flor")


def glossary(rules: Ruleset, _: Translator, link: str = "") -> GlossaryJson:
    terms = Terms(rules, _)
    words = {key: terms.word(key) for key in _WORDS}
    if rules.sides and rules.sides.say:
        words["lone"] = _.say(rules.sides.say)
    return GlossaryJson(
        title=short_title(rules, _),
        tally=rules.tally,
        words=words,
        suits={
            letter: SuitJson(_.say(suit.name), suit.symbol, suit.color, suit.drawing)
            for letter, suit in rules.deck.suits.items()
        },
        senas=[
            SenaWords(s.name, s.face, _.say(s.gesture), terms.meaning(s)) for s in terms.senas()
        ],
        phrases=[
            PhraseWords(c.codes[0], c.label, c.note or phrase_meaning(terms, c.codes[0]))
            for c in phrase_choices(terms)
        ],
        link=link,
        rules=rules.to_dict(),
    )


def sheet_with_suits(rules: Ruleset, target: int, best_of: int, _: Translator) -> Json:
    """The rule sheet for a page that is sent no glossary."""
    sheet = jobs.sheet(rules, target, best_of, None, _.language)
    return {**sheet, "suits": glossary(rules, _).suits}
