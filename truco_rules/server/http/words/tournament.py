"""The words of a tournament's screens."""

from truco_rules.text.messages import N_

WORDS: dict[str, str] = {
    "tournament.tournaments": N_("Tournaments"),
    "tournament.none": N_("The club has held no tournament yet."),
    "tournament.new": N_("A new tournament"),
    "tournament.only_organisers": N_("Only the club's organisers can start a tournament."),
    "tournament.its_name": N_("The tournament's name"),
    "tournament.usual_name": N_("Tournament of {date}"),
    "tournament.size": N_("Players on each side"),
    "tournament.list": N_("Who plays"),
    "tournament.list_of_players": N_(
        "One player on each line. You can paste the list from a chat or a spreadsheet."
    ),
    "tournament.list_of_teams": N_(
        "One team on each line, with a slash, a comma or “and” between partners. You can paste "
        "the list from a chat or a spreadsheet."
    ),
    "tournament.understood": N_("The list as it was read ({count})"),
    "tournament.is_new": N_("new member"),
    "tournament.who_is_new": N_(
        "Already members: {known}. Added to the club with the draw: {new}."
    ),
    "tournament.mend": N_("Fix the lines in red, or take them out, before the draw."),
    "tournament.format": N_("How it is played"),
    "tournament.all_against_all": N_("All against all"),
    "tournament.groups_first": N_("Groups, then a knockout"),
    "tournament.knockout": N_("Knockout"),
    "tournament.groups": N_("Groups"),
    "tournament.advance": N_("Going on from each"),
    "tournament.ties": N_("The first tie-break"),
    "tournament.tied_first": N_("Wins among the tied"),
    "tournament.difference_first": N_("The difference in points"),
    "tournament.regulations": N_("Regulations"),
    "tournament.by_lot": N_(
        "The server makes the draw, and anyone can check it. Nobody can be added after that."
    ),
    "tournament.draw": N_("Make the draw"),
    "tournament.menu": N_("Share, print or change the tournament"),
    "tournament.link": N_("Anyone with this link can follow it"),
    "tournament.delete": N_("Delete the tournament"),
    "tournament.delete_why": N_(
        "Its draw and its standings will be deleted for everyone. The matches that were played "
        "stay in the club, and in the year's table."
    ),
    "tournament.champion": N_("First place: {name}"),
    "tournament.whose": N_("Whose matches to show"),
    "tournament.everyone": N_("Everyone's matches"),
    "tournament.to_play": N_("To play: {count}"),
    "tournament.over": N_("All played"),
    "tournament.bye": N_("Goes on with a bye"),
    "tournament.rests": N_("Rests this round"),
    "tournament.walkover": N_("Not played: a withdrawal"),
    "tournament.annulled": N_("Does not count: a withdrawal"),
    "tournament.waiting": N_("This match waits for earlier results."),
    "tournament.not_played": N_("This match has no result yet."),
    "tournament.extra": N_("Another result was kept, and is not counted: {result}."),
    "tournament.delete_result": N_("Delete the result"),
    "tournament.if_you_confirm": N_("Nothing has changed yet. If you confirm:"),
    "tournament.confirm": N_("Confirm"),
    "tournament.standings": N_("Standings"),
    "tournament.goes_on": N_("In a place that goes on to the knockout"),
    "tournament.by_tied": N_("by wins among the tied"),
    "tournament.by_difference": N_("by the difference"),
    "tournament.by_points": N_("by points scored"),
    "tournament.by_draw": N_("by the draw"),
    "tournament.withdrawn": N_("has withdrawn"),
    "tournament.bracket": N_("Bracket"),
    "tournament.earlier": N_("Earlier"),
    "tournament.later": N_("Later"),
    "tournament.details": N_("The draw"),
    "tournament.entrants": N_("Entrants"),
    "tournament.in_draw_order": N_("In the order of the draw, each with its number in the list."),
    "tournament.withdraw": N_("Withdraw"),
    "tournament.reinstate": N_("Bring back"),
    "tournament.check": N_("How to check the draw"),
    "tournament.check_how": N_(
        "The server picked the seed {seed} at random. Entrant 1 gets the SHA-256 of the text "
        "“{seed}:1”, and so on, and the draw is the order of those codes."
    ),
    "tournament.check_groups": N_(
        "The entrants are dealt to the groups in that order, like cards."
    ),
    "tournament.check_knockout": N_("The first drawn meets the last, and so on, after any byes."),
    "tournament.check_command": N_("This command prints their numbers in that order:"),
    "tournament.seed": N_("Seed of the draw: {seed}."),
}
