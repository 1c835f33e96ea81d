"""The words of the review after a match."""

from truco_rules.text.messages import N_

WORDS: dict[str, str] = {
    "review.open": N_("Review"),
    "review.last": N_("Review the last match"),
    "review.title": N_("Your review"),
    "review.weighing": N_("Weighing your decisions…"),
    "review.costliest": N_("The decisions that cost most:"),
    "review.none": N_(
        "None of your decisions cost much, on what you knew. A sound risk can still lose."
    ),
    "review.play": N_("Play it again"),
    "review.practice": N_("Practice: nothing counts"),
    "review.back": N_("Back to the review"),
}
