"""Advice in words, with its reason."""

from __future__ import annotations

from truco_rules.bots.advice import Advice, Source, advise
from truco_rules.bots.reasons import Case, Grounds
from truco_rules.engine.events import CountDeclared
from truco_rules.engine.view import Stakes, View
from truco_rules.language.notation import ACCEPT, DECLINE, FOLD, PASS
from truco_rules.referee.arguments import check_argument
from truco_rules.text.messages import N_, any_of
from truco_rules.wording import card_talk
from truco_rules.wording.terms import Terms
from truco_rules.wording.translator import Translator

_BY_THE_RULES = N_("Under the rules of this table, that is what works out best.")
_WHY = {
    Case.VALUE_HAND: N_("That should leave you the best cards."),
    Case.VALUE_SING: N_("You gain more by singing it than by hiding it."),
    Case.VALUE_FOLD: N_("That way you do not show your cards."),
    Case.VALUE_RULES: _BY_THE_RULES,
    Case.BLUFF: N_('It is a bluff: you are hoping for "{decline}".'),
    Case.BLUFF_PARTLY: N_('It is a close thing, so "{decline}" would suit you.'),
    Case.BLUFF_LATER: N_("It pays only if you bluff afterwards, with a raise."),
    Case.PARTNER_CARDS: N_("What you know of a partner's cards tips it."),
    Case.PARTNER_COUNT: N_("What you know of a partner's count tips it."),
    Case.PARTNER_AHEAD: N_("Your partner is ahead, so these points help them more than you."),
    Case.PARTNER_WINS: N_("Even if your side wins it, the match goes to your partner."),
    Case.FORCED_ONLY: N_("There is no other move."),
    Case.FORCED_MATCH: N_("To give up loses the match."),
    Case.FORCED_FREE: N_("It costs nothing: to lose this hand loses the match anyway."),
    Case.FORCED_SING: N_("The rules do not let you hide it."),
}
_MOST_NAMED = 2  # of the moves that are as good
_WORTH_COMPARING = 0.02  # in the chance of the match


def percent(chance: float) -> str:
    """A chance of the match, which is never rounded to a certainty."""
    whole = round(100 * chance)
    return f"{whole if min(chance, 1 - chance) < 1e-9 else min(99, max(1, whole))}%"


def hint(terms: Terms, view: View, source: Source = "master") -> str:
    """The best move for a View and why. Until the rules have been solved, `expert` advises."""
    check_argument("terms", terms, Terms)
    check_argument("view", view, View)
    _, advice = terms.translator, advise(terms.rules, view, source)
    if advice is None:
        return _("There is nothing to weigh here.")
    named = _("Hint: {move}.", move=terms.move(advice.move, view))
    return _joined(named, reason(terms, advice, view), _comparison(terms, advice, view))


def reason(terms: Terms, advice: Advice, view: View) -> str:
    """What the rival has given away, what the cards or the count come to, and what follows."""
    _, why, terms = terms.translator, advice.grounds, terms.at(view)
    if why.card is not None:
        facts = card_talk.for_a_card(terms, why, view)
    elif why.case in (Case.VALUE_CARD, Case.FORCED_LAST_CARD):  # clauses may upset any reason
        facts = [_(_BY_THE_RULES if why.case is Case.VALUE_CARD else card_talk.LAST_CARD)]
    else:
        cards = card_talk.for_a_bet(terms, why, view) if why.chant == "truco" else []
        facts = [*cards, _count(terms, why, view), _outlook(_, why, view)]
    if tried := advice.call_tried:
        facts = [_count(terms, tried, view), _outlook(_, tried, view), *facts]
    is_all_in = advice.move in terms.rules.calls and _stakes_match(advice.move, view)
    warning = _("You stake the match.") if is_all_in and not why.sure else ""
    return _joined(*dict.fromkeys(facts), _conclusion(terms, why, view), warning)


def _stakes_match(move: str, view: View) -> bool:
    """Whether a bet can lose the match, when declining, or playing on with no bet, cannot."""
    lost, standing = view.stakes.get(move, Stakes()).lose, view.stakes.get(DECLINE, Stakes()).cost
    return (standing or view.hand_value) < view.lacking(False) <= (lost or 0)


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _count(terms: Terms, why: Grounds, view: View) -> str:
    _, count = terms.translator, view.counts.get(why.chant)
    if why.wins is None or count is None:
        return ""
    if why.sure is not None or why.beaten_by is None or view.players > 2:
        return _("You have {count}.", count=count)
    if view.mano == view.seat:
        template = N_("You have {count} and are the {mano}: it takes {least} to beat you.")
    else:
        template = N_("You have {count}, and a tie goes to the rival, who is the {mano}.")
    return _(template, count=count, mano=terms.word("mano"), least=why.beaten_by)


def _has_partners(why: Grounds, view: View) -> bool:
    return sum(map(view.is_ally, view.flors if why.chant == "flor" else view.playing)) > 1


def _outlook(_: Translator, why: Grounds, view: View) -> str:
    """Only what is sure is said flatly. The rest is a sample, and good to about one in ten."""
    if why.wins is None:
        return ""
    is_hand, tenths = why.chant == "truco", round(10 * why.wins)
    if why.sure is not None and is_hand:
        return card_talk.certainty(_, why.sure)
    if why.sure is not None:
        return _("Nobody can beat that.") if why.sure else _("That cannot win.")
    if tenths in (0, 10) and is_hand:
        return (
            _("You almost surely win the hand.")
            if tenths
            else _("You almost surely lose the hand.")
        )
    if tenths == 5:
        return _("The hand is an even bet.") if is_hand else _("It is an even bet.")
    if is_hand and view.waiting and view.waiting.chant == why.chant:
        return _.ngettext(
            "Given that call, you win the hand about {count} time in 10.",
            "Given that call, you win the hand about {count} times in 10.",
            tenths,
        )
    if is_hand:
        return _.ngettext(
            "You win the hand about {count} time in 10.",
            "You win the hand about {count} times in 10.",
            tenths,
        )
    if _has_partners(why, view):
        if tenths in (0, 10):
            return (
                _("Your side almost surely wins.")
                if tenths
                else _("Your side almost surely loses.")
            )
        return _.ngettext(
            "Between you, your side wins about {count} time in 10.",
            "Between you, your side wins about {count} times in 10.",
            tenths,
        )
    if tenths in (0, 10):
        return _("You almost surely win.") if tenths else _("You almost surely lose.")
    return _.ngettext(
        "You win about {count} time in 10.", "You win about {count} times in 10.", tenths
    )


def _conclusion(terms: Terms, why: Grounds, view: View) -> str:
    _ = terms.translator
    if why.case in (Case.VALUE_ACCEPT, Case.VALUE_DECLINE):
        return _price(terms, why, view)
    if why.case is Case.VALUE_PASS:
        is_strong = (why.wins or 0.0) >= 0.5
        return (
            _("Even so, it is better to keep quiet.")
            if is_strong
            else _("That is little to call on.")
        )
    if why.case is Case.VALUE_FOLD and _has_declared(view):
        return ""
    decline = terms.answer(False, why.chant)
    return _(_WHY[why.case], decline=decline) if why.case in _WHY else ""


def _has_declared(view: View) -> bool:
    """A count or a flor that was declared may have to be shown, even after a fold."""
    said = (e.seat for e in view.history if isinstance(e, CountDeclared) and e.count is not None)
    return view.seat in (*said, *view.flors)


def _price(terms: Terms, why: Grounds, view: View) -> str:
    """What declining costs against accepting, unless a clause or a hidden flor may change it."""
    _, rules = terms.translator, terms.rules
    accepted, declined = view.stakes.get(ACCEPT), view.stakes.get(DECLINE)
    if not accepted or not declined or None in (accepted.win, accepted.lose, declined.cost):
        return ""
    if rules.clauses or (why.chant == "flor" and rules.flor and rules.flor.holdings):
        return ""
    # Where partners keep a score each, the points that end the match may win it for the partner.
    wins_match = accepted.win == view.lacking(True) and view.against_partner is None
    win = _("the match") if wins_match else accepted.win
    lose = _("the match") if accepted.lose == view.lacking(False) else accepted.lose
    if win == lose:
        template = N_('With "{decline}" you give away {cost}; with "{accept}" you play for {win}.')
    else:
        template = N_(
            'With "{decline}" you give away {cost}; with "{accept}" you win {win} or lose {lose}.'
        )
    cost = _("the match") if declined.cost == view.lacking(False) else declined.cost
    words = {"decline": terms.move(DECLINE, view), "accept": terms.move(ACCEPT, view)}
    return _(template, cost=cost, win=win, lose=lose, **words)


def _comparison(terms: Terms, advice: Advice, view: View) -> str:
    """The moves that are as good or, with none, the best one that is clearly worse."""
    _, chances = terms.translator, advice.match_chances
    if same := _no_difference(terms, advice, view):
        return same
    bar = chances[advice.move] - _WORTH_COMPARING if chances else 0.0
    worse = [move for move in chances if chances[move] <= bar and move != FOLD]
    if not worse:
        return ""
    other = max(worse, key=chances.__getitem__)
    return _(
        "That leaves you a chance of {chance} to win the match; with {other}, {less}.",
        chance=percent(chances[advice.move]),
        other=_named(terms, other, view),
        less=percent(chances[other]),
    )


def _no_difference(terms: Terms, advice: Advice, view: View) -> str:
    _, why, moves = terms.translator, advice.grounds, terms.rules.moves
    # To stake the match may be worth the same on average, but nobody would call it the same.
    as_good = tuple(move for move in advice.as_good if not _stakes_match(move, view))
    if _stakes_match(advice.move, view) and not why.sure:
        safer = _named(terms, as_good[0], view) if as_good else ""
        return safer and _("On average {move} is worth as much, and it risks less.", move=safer)
    if why.case is Case.FORCED_CARD:  # the hand rests on the card, even if the match does not
        as_good = tuple(move for move in as_good if move not in view.hand)
    equals = {advice.move, *as_good}
    calls = [move for move in (advice.move, *as_good) if move in moves and moves[move].call]
    if not as_good:
        return ""
    if advice.move in view.hand and len(view.hand) > 1 and equals >= set(view.hand):
        return _("For the match, it makes no difference which card you play.")
    if advice.move in (ACCEPT, DECLINE) and equals >= {ACCEPT, DECLINE}:
        return _("For the match, it makes no difference whether you accept.")
    if advice.move in calls and equals.intersection([PASS, *view.hand]):
        if why.sure:
            return _("Calling can only gain, though little.")
        return _("For the match, it makes no difference whether you call.")
    if bluffs := [move for move in advice.bluffs if move in as_good]:
        others = any_of(_named(terms, move, view) for move in bluffs[:_MOST_NAMED])
        return _("For the match, it makes no difference if you bluff with {others}.", others=others)
    others = any_of(_named(terms, move, view) for move in as_good[:_MOST_NAMED])
    return _("For the match, it makes no difference if you choose {others}.", others=others)


def _named(terms: Terms, move: str, view: View) -> str:
    """A move inside a sentence."""
    if move in view.hand:
        return card_talk.the_card(terms.at(view), view, move)
    return f'"{terms.move(move, view)}"'
