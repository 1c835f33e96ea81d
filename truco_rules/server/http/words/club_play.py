"""The words for playing a club's match online or on the scorepad."""

from truco_rules.text.messages import N_

WORDS: dict[str, str] = {
    "play.new": N_("Play a match"),
    "play.online": N_("Play online"),
    "play.on_pad": N_("Use the scorepad"),
    "play.is_online": N_("Being played online"),
    "play.is_on_pad": N_("On the scorepad"),
    "play.to_table": N_("Go to the table"),
    "play.to_pad": N_("Open the scorepad"),
    "play.follow": N_("Follow the score"),
    "play.open": N_("Open"),
    "play.call_off": N_("Call it off"),
    "play.call_off_why": N_(
        "It can then be started again, online or on the scorepad. Finished matches are kept."
    ),
    "play.sit_as": N_("I am {name}"),
    "play.awaited": N_("Still to come: {names}"),
    "play.to_club": N_("To the club"),
    "play.kept": N_("Not here yet"),
    "play.saved": N_("The result is saved in {club}."),
    "play.for_club": N_("This match counts for {club}."),
}
