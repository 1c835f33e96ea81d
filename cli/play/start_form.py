"""The answers of the start menu, on either screen. They begin as the last game's."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from truco_rules.engine.setups import SetupError
from truco_rules.house import still_fitting
from truco_rules.loading import load
from truco_rules.records.latest import latest_unfinished
from truco_rules.referee.referee import Referee
from truco_rules.text.user_text import MAX_NAME, one_line
from truco_rules.wording.translator import Translator

from .characters import narrator_of
from .last_game import remember
from .options import PlayOptions, check_trusted_bots
from .questions import Question, open_questions, playable, question
from .run import PlayRun


class StartForm:
    """An answer that one game does not allow comes back with the next game that does."""

    def __init__(self, run: PlayRun, given: PlayOptions, last: PlayOptions) -> None:
        self.play_run, self.given = run, given
        self.wanted = replace(last, language=run.translator.language)
        self.games = playable(last.reference)
        if last.reference and last.reference in self.games:
            self._load(last.reference, last.house_rules)
        else:
            self._load(next(iter(self.games)), ())

    def _load(self, reference: str, house_rules: Sequence[str]) -> None:
        self.reference = reference
        self.house_rules = kept = still_fitting(reference, house_rules) if house_rules else ()
        self.rules = load(reference, kept) if kept else self.games[reference]

    def unfinished(self) -> tuple[Path, Referee] | None:
        """The last saved match, if it can be taken up with no more questions."""
        if self.play_run.recorder or not (latest := latest_unfinished()):
            return None
        path, record = latest
        try:
            check_trusted_bots(record.referee.settings, self.given.bot)
        except SetupError:
            return None
        return None if record.problem else (path, record.referee)

    def continue_label(self, saved: Referee) -> str:
        _ = self.play_run.translator
        narrator = narrator_of(saved.settings, _)
        score = narrator.score(saved.game.score)
        return _("Continue: {title} ({score})", title=narrator.terms.title, score=score)

    def answered(self) -> tuple[dict[str, Question], PlayOptions]:
        """The questions about the chosen game, by key, and the options that their answers give."""
        questions = {}
        options = replace(self.given, reference=self.reference, house_rules=self.house_rules)
        for key in open_questions(self.given):
            questions[key] = asked = question(key, self.rules, options, self.play_run.translator)
            options = replace(options, **asked.answers[asked.index_of(self.wanted)])
        return questions, options

    def answer(self, asked: Question, index: int) -> None:
        changes = asked.answers[index]
        self.wanted = replace(self.wanted, **changes)
        if "language" in changes:
            self.play_run.translator = Translator(changes["language"])
        if changes.get("reference", self.reference) != self.reference:
            self._load(changes["reference"], ())

    def switch(self, house_rule: str) -> None:
        others = [name for name in self.house_rules if name != house_rule]
        is_on = house_rule in self.house_rules
        usual_target = self.rules.target
        self._load(self.reference, others if is_on else [*others, house_rule])
        if self.rules.target != usual_target:  # or the last game's target would undo the rule
            self.wanted = replace(self.wanted, target=None)

    @property
    def names(self) -> list[str]:
        """A name for each person, perhaps empty. None is asked for if the command line has them."""
        people = 0 if self.given.names is not None else self.answered()[1].humans or 0
        names = [*(self.wanted.names or "").split(","), *[""] * people][:people]
        return [one_line(name[:MAX_NAME]) for name in names]

    def set_names(self, names: list[str]) -> None:
        self.wanted = replace(self.wanted, names=",".join(n.replace(",", " ") for n in names))

    def expect(self) -> None:
        self.play_run.expect(self.rules, self.answered()[1])

    def start(self, is_remembered: bool = True) -> Referee:
        """Raises SetupError if the command line's options do not suit this game."""
        options = self.answered()[1]
        if any(self.names):
            options = replace(options, names=",".join(self.names))
        referee = options.referee(self.rules)
        if is_remembered:
            remember(options, referee.settings, self.play_run.translator.language)
        return referee
