"""The sentences of a hint that speak of cards: the rival's, one's own, and those on the table."""

from __future__ import annotations

from functools import partial

from truco_rules.bots.card_roles import CardRole, Role
from truco_rules.bots.deductions import CardThreat, Tell, can_deduce
from truco_rules.bots.reasons import Case, Grounds
from truco_rules.engine.view import View
from truco_rules.text.messages import N_, all_of, any_of
from truco_rules.wording.terms import Terms
from truco_rules.wording.translator import Translator

LAST_CARD = N_("It is your last card.")
_ROLES = {
    Role.KILLS: N_("Kill the {card}."),
    Role.KILLS_CHEAPLY: N_("Kill the {card} with the lowest card that does it."),
    Role.TIES: N_("Tie the {card}."),
    Role.TIES_AFTER_FIRST: N_("Tie the {card}: a tie goes to whoever took the first trick."),
    Role.TIES_AS_MANO: N_("Tie the {card}: this tie goes to the {mano}."),
    Role.CANNOT_KILL: N_("You cannot kill the {card}."),
    Role.THROWS_LOWEST: N_("You cannot kill the {card}, so throw your lowest."),
    Role.DUCKS: N_("Let the {card} go, and save what could kill it."),
    Role.LEAVES_TO_PARTNER: N_("A partner's card is the best on the table, so throw your lowest."),
    Role.UNDER_PARTNER: N_("A partner's card is the best on the table."),
    Role.BEST_IS_DUE: N_("After a tied first trick, you must play your highest."),
    Role.LAST: LAST_CARD,
    Role.ANY: N_("Your cards are all as good as each other."),
    Role.HIGHEST: N_("Go for the trick with your highest."),
    Role.MIDDLE: N_("Try for the trick with your middle card."),
    Role.LOWEST: N_("Play your lowest."),
}
_GIVE_WAY = (Role.THROWS_LOWEST, Role.DUCKS, Role.LEAVES_TO_PARTNER, Role.LOWEST)
_KEEPS = {
    None: N_("Keep the {card} for later."),
    2: N_("Keep the {card} for the second trick."),
    3: N_("Keep the {card} for the third trick."),
}


def for_a_card(terms: Terms, why: Grounds, view: View) -> list[str]:
    _, card = terms.translator, why.card
    assert card is not None
    tell, role = _tell(terms, why.tell, view), _role(terms, card, view)
    kept = _(_KEEPS[card.keeps_for], card=_name(terms, card.keeps, view)) if card.keeps else ""
    if why.sure is not None:  # a card that takes the trick may end the hand, with nothing to keep
        kept = kept if why.sure and card.role in _GIVE_WAY else ""
        return [tell, role, kept, certainty(_, why.sure)]
    if why.case is Case.FORCED_CARD:
        return [tell, role, _("Any other card loses the hand.")]
    threat = "" if tell else _threat(terms, why.threat, view)
    return [tell or _first_trick(_, view), role, kept or threat]


def for_a_bet(terms: Terms, why: Grounds, view: View) -> list[str]:
    if why.wins is None or not can_deduce(terms.rules):
        return []
    if why.tell:
        return [_tell(terms, why.tell, view)]
    # "Ten cards kill yours" would seem to deny "the hand is yours", and "none does" its loss.
    misleads = why.threat is not None and why.sure == bool(why.threat.higher)
    threat = "" if misleads else _threat(terms, why.threat, view)
    return [_first_trick(terms.translator, view), threat]


def certainty(_: Translator, is_won: bool) -> str:
    return _("The hand is yours.") if is_won else _("On the cards, the hand is lost.")


def _name(terms: Terms, card: str, view: View) -> str:
    """A card that the turn-up has raised is named, since its rank says nothing of its strength."""
    is_raised = terms.mark(card, view.turn_up) == "pieza"
    return terms.named_card(card, view.turn_up) if is_raised else terms.card(card)


def the_card(terms: Terms, view: View, card: str) -> str:
    _ = terms.translator
    return _("the {card}", card=_name(terms, card, view))


def _role(terms: Terms, card: CardRole, view: View) -> str:
    against = _name(terms, card.against, view) if card.against else ""
    return terms.translator(_ROLES[card.role], card=against, mano=terms.word("mano"))


def _first_trick(_: Translator, view: View) -> str:
    """It is recalled only during the second."""
    finished = [trick for trick in view.tricks if trick.finished]
    if len(finished) != 1:
        return ""
    winner = finished[0].winner
    if winner is None:
        return _("The first trick was tied.")
    if winner == view.seat:
        return _("You took the first trick.")
    return (
        _("Your side took the first trick.")
        if view.is_ally(winner)
        else _("You lost the first trick.")
    )


def _threat(terms: Terms, threat: CardThreat | None, view: View) -> str:
    if threat is None:
        return ""
    _, killers = terms.translator, _killers(terms, threat, view)
    if not threat.lacks_flor:
        return killers
    return _("The rival sang no {flor}.", flor=terms.word("flor")) + " " + killers


def _killers(terms: Terms, threat: CardThreat, view: View) -> str:
    _, card = terms.translator, _name(terms, threat.card, view)
    if not threat.higher and threat.equal:
        return _("The rivals' cards can at most equal your {card}.", card=card)
    if not threat.higher:
        return _("No card that a rival can hold kills your {card}.", card=card)
    if threat.is_narrowed:
        return _.ngettext(
            "Of the {among} cards that the rival may still hold, {count} kills your {card}.",
            "Of the {among} cards that the rival may still hold, {count} kill your {card}.",
            threat.higher,
            among=threat.among,
            card=card,
        )
    return _.ngettext(
        "Of the {among} cards that you have not seen, {count} kills your {card}.",
        "Of the {among} cards that you have not seen, {count} kill your {card}.",
        threat.higher,
        among=threat.among,
        card=card,
    )


def _tell(terms: Terms, tell: Tell | None, view: View) -> str:
    if tell is None:
        return ""
    _ = terms.translator

    the = partial(the_card, terms, view)
    is_alone = sum(not view.is_ally(seat) for seat in view.playing) == 1
    rival = _("The rival") if is_alone else _("A rival")
    said = str(tell.count)
    if tell.chant == "flor":
        said = terms.word("flor") if tell.count is None else f"{terms.word('flor')} ({said})"
    if tell.played:
        played = all_of(map(the, tell.played))
        clue = _(
            "{rival} declared {count} and played {cards}", rival=rival, count=said, cards=played
        )
    else:
        clue = _("{rival} declared {count}", rival=rival, count=said)
    suits = {card[-1] for card in tell.cards}
    if len(suits) == 1 and all(terms.mark(card, view.turn_up) != "pieza" for card in tell.cards):
        ranks = any_of(card[:-1] for card in tell.cards)
        cards = _("the {card}", card=_("{rank} of {suit}", rank=ranks, suit=terms.suit(*suits)))
    else:
        cards = _.say(any_of(map(the, tell.cards)))
    if tell.is_sure:
        return _("{clue}, so still holds {cards}.", clue=clue, cards=cards)
    return _("{clue}, so most likely still holds {cards}.", clue=clue, cards=cards)
