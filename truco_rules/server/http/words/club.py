"""The words of a club's page."""

from truco_rules.text.messages import N_

WORDS: dict[str, str] = {
    "club.way_in": N_("Start a club or a tournament"),
    "club.yours": N_("Your clubs"),
    "club.new": N_("A new club"),
    "club.about": N_(
        "A club keeps the matches of a family or a group, with the year's table and tournaments. "
        "You will be its organiser."
    ),
    "club.its_name": N_("The club's name"),
    "club.make": N_("Start the club"),
    "club.change_rules": N_("Change the club's rules"),
    "club.rules_now": N_("The club now plays: {rules}."),
    "club.rules_kept": N_("Past matches, and tournaments that have begun, keep their own rules."),
    "club.in_club": N_("In this club"),
    "club.save": N_("Save"),
    "club.gone": N_("This club is not here"),
    "club.gone_why": N_(
        "It may have been deleted, or the link may be cut short. Ask for it again."
    ),
    "club.loading": N_("Fetching the results…"),
    "club.menu": N_("The club's link and settings"),
    "club.invite_text": N_("The matches and the year's table of {name}."),
    "club.link_note": N_("Anyone with this link can see the club, and ask to be a member."),
    "club.keep_role": N_(
        "So that a lost phone does not lock you out, name a second organiser, or keep your own "
        "link:"
    ),
    "club.rename": N_("Rename"),
    "club.leave": N_("Leave the club"),
    "club.leave_why": N_(
        "The club keeps your name and your matches. To come back, you must ask again."
    ),
    "club.delete": N_("Delete the club"),
    "club.delete_why": N_(
        "{name} will be deleted for everyone, with all its matches and tournaments. This cannot "
        "be undone."
    ),
    "club.table": N_("Leaders"),
    "club.table_of": N_("The club's table: {year}"),
    "club.year": N_("Year"),
    "club.all_years": N_("All time"),
    "club.partnerships": N_("Partnerships"),
    "club.position": N_("Place"),
    "club.name": N_("The member's name"),
    "club.initials": N_("P W L"),
    "club.played": N_("Played"),
    "club.won": N_("Wins"),
    "club.lost": N_("Losses"),
    "club.points_for": N_("Points for"),
    "club.points_against": N_("Points against"),
    "club.difference": N_("Difference"),
    "club.counted": N_("Matches: {count}, as of {date}."),
    "club.order": N_(
        "The order is by most wins, then fewest losses, then the difference in points."
    ),
    "club.tap_a_name": N_("Tap a name for the results head to head."),
    "club.against": N_("Against each rival"),
    "club.with": N_("With each partner"),
    "club.no_matches": N_(
        "The club has no matches yet. Each one that is played or entered will count here."
    ),
    "club.none_then": N_("There are no matches in that period."),
    "club.no_partners": N_("No match in that period was played with partners."),
    "club.print": N_("Print"),
    "club.csv": N_("Spreadsheet (CSV)"),
    "club.matches": N_("Matches"),
    "club.newer": N_("Newer"),
    "club.older": N_("Older"),
    "club.winner": N_("won"),
    "club.by_hand": N_("An organiser entered this result."),
    "club.on_pad": N_("It was scored on a scorepad."),
    "club.online": N_("It was played online."),
    "club.corrected": N_("It has been corrected since."),
    "club.extra": N_("Not counted"),
    "club.extra_why": N_("It is not counted, since the club already had a result for this match."),
    "club.its_tournament": N_("See its tournament"),
    "club.left_tournament": N_(
        "It was played for a tournament, but a correction or a withdrawal took it out."
    ),
    "club.correct": N_("Correct the result"),
    "club.delete_match": N_("Delete the match"),
    "club.delete_match_why": N_("It will no longer count for anyone. This cannot be undone."),
    "club.enter": N_("Enter a result"),
    "club.saved": N_("The result is saved."),
    "club.another": N_("This is another match"),
    "club.side": N_("Side {number}"),
    "club.place": N_("Side {side}, player {number}"),
    "club.choose": N_("Who?"),
    "club.points": N_("Points"),
    "club.match_points": N_("Points in match {number}"),
    "club.day": N_("Date"),
    "club.members": N_("Members"),
    "club.first_members": N_(
        "Add the others by name: they need no phone. The club's link is in the menu above."
    ),
    "club.new_member": N_("A new member's name"),
    "club.add": N_("Add"),
    "club.name_taken": N_(
        "{name} is already a member. For someone else of that name, add a surname."
    ),
    "club.paste": N_("Paste a list of names"),
    "club.one_a_line": N_("One name on each line"),
    "club.read_list": N_("See how it is read"),
    "club.change_list": N_("Change the list"),
    "club.add_these": N_("Add these ({count})"),
    "club.is_known": N_("already a member"),
    "club.on_line": N_("Line {line}: {note}"),
    "club.organiser": N_("Organiser"),
    "club.organiser_note": N_(
        "Can change the members, the rules, the results and the tournaments."
    ),
    "club.needs_phone": N_("They must first open the club's link, and ask to be a member."),
    "club.has_phone": N_("With a phone"),
    "club.untie": N_("Forget their phone"),
    "club.retired": N_("No longer plays"),
    "club.retired_note": N_("Their matches are kept, but they are not offered for new ones."),
    "club.retired_ones": N_("No longer playing ({count})"),
    "club.results": N_("Results head to head"),
    "club.step_down": N_("Stop being an organiser"),
    "club.step_down_why": N_(
        "This change ends your own role. Only another organiser can give it back."
    ),
    "club.join": N_("Ask to be a member"),
    "club.join_how": N_(
        "If you are already among the members, write your name as it is there. An organiser will "
        "answer."
    ),
    "club.ask": N_("Send"),
    "club.waiting": N_("You have asked to be a member, as {name}. An organiser will answer."),
    "club.asks": N_("{name} asks to be a member"),
    "club.more_asking": N_("Others who wait: {count}."),
    "club.answer": N_("Reply"),
    "club.check_asker": N_(
        "Anyone with the link can write any name, so check that it was really them."
    ),
    "club.who": N_("Who is it?"),
    "club.as_new": N_("{name}, a new member"),
    "club.replaces": N_("{name} already has a phone in the club, which this one will replace."),
    "club.decline": N_("Turn down"),
    "club.approve": N_("Let them in"),
}
