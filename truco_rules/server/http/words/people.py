"""The words about people: one's own page, signing in, watching, and getting a seat back."""

from truco_rules.text.messages import N_

WORDS: dict[str, str] = {
    "me.title": N_("Your profile"),
    "me.looks": N_("How others see you"),
    "me.face": N_("Your face"),
    "me.face_number": N_("Face {number}"),
    "me.saved": N_("Saved."),
    "me.devices": N_("Your other devices"),
    "me.devices_why": N_(
        "There is no password. Your own link brings your seats, matches and rules to another "
        "phone or computer. Keep it somewhere safe, in case you lose this one."
    ),
    "me.show_link": N_("Show my own link"),
    "me.link": N_("Your own link"),
    "me.link_why": N_(
        "Open it on your other device, or scan the code. Whoever has it can play as you and see"
        " your cards, so send it to nobody else."
    ),
    "me.code": N_("Your own link, as a QR code"),
    "me.replace": N_("Replace my link"),
    "me.replace_why": N_(
        "The old link stops working, and your other devices are signed out. This one stays "
        "signed in."
    ),
    "me.replaced": N_("Your other devices are signed out. This is your new link."),
    "me.paste": N_("Paste your own link"),
    "me.sign_in": N_("Sign in"),
    "me.is_it_you": N_("This link signs in as {name}. Is that you?"),
    "me.continue": N_("Yes, I am {name}"),
    "me.not_me": N_("No, that is not me"),
    "me.other_person": N_(
        "This link is for {name}, but {current} is signed in here, so nothing has changed. Once"
        " signed out, {current} can come back only with their own link."
    ),
    "me.switch": N_("Sign out, and go on as {name}"),
    "me.stay": N_("Leave it as it is"),
    "me.welcome": N_("You are signed in as {name}."),
    "me.bad_link": N_("This link signs nobody in"),
    "me.bad_link_why": N_(
        "It has been replaced, or it is cut short. Get the current one from a device where you "
        "are signed in. Or open your table's link, and ask for your seat there."
    ),
    "me.signed_out": N_(
        "This device has been signed out, because your own link was replaced or your data was "
        "deleted. Open your new link to come back."
    ),
    "me.data": N_("Your data"),
    "me.data_why": N_(
        "The server keeps your name and face, your tables and what you wrote at them, your "
        "saved rules and your draft."
    ),
    "me.export": N_("Download my data"),
    "me.sign_out": N_("Sign out"),
    "me.sign_out_why": N_(
        "You can come back only with your own link, so save it first. Your seats, matches and "
        "rules are kept."
    ),
    "me.is_out": N_("You are signed out."),
    "me.delete": N_("Delete my data"),
    "me.delete_why": N_(
        "You lose your seats, your draft and the tables that only you played at, and the links "
        "to your saved rules stop working. Others keep the matches that you shared, without "
        "your name or your chat. A club in which only you have a phone is deleted. This cannot be "
        "undone."
    ),
    "me.deleted": N_("Your data has been deleted."),
    "watch.list": N_("Watching: {names}"),
    "watch.nameless": N_("{count} with no name"),
    "watch.named": N_("{name} (watching)"),
    "watch.may_chat": N_("Watchers may write in the chat"),
    "find.title": N_("Get a seat"),
    "find.watching": N_("Want to play?"),
    "find.next_game": N_("You can take a bot's seat for the next game."),
    "find.yours": N_("Did you already have a seat here?"),
    "find.get_back": N_("Get it back"),
    "find.how": N_(
        "You can ask for the seat of someone who is away, and take a bot's seat when a game is "
        "over. If your seat is open on another device, close the table there first."
    ),
    "find.other_device": N_("Were you playing on another device?"),
    "find.own_link": N_(
        "Your own link brings your seats here at once. It is under “Your profile” on the other "
        "device."
    ),
    "claim.ask": N_("Ask for this seat"),
    "claim.send": N_("Ask"),
    "claim.title": N_("The seat of {name}"),
    "claim.how": N_(
        "The partners of that seat decide or, if it has none, the other players. You play from "
        "the next hand, and {name} can take it back at any time."
    ),
    "claim.alone": N_(
        "Only bots play against this seat, so it is yours at once. {name} can take it back at "
        "any time."
    ),
    "claim.waiting": N_("Waiting for {names} to let you in."),
    "claim.asks": N_("{name} asks for the seat of {owner}"),
    "claim.why": N_(
        "{name} would play for {owner} from the next hand, and see that seat's cards and señas."
        " Anyone with the link can type any name, so make sure that you know who this is."
    ),
    "claim.lent": N_("{name} is playing your seat."),
    "claim.take_back": N_("Take it back"),
}
