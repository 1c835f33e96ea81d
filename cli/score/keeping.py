"""Keep the score from typed lines, and say what each one did."""

from __future__ import annotations

import contextlib
import re
import sys
from collections.abc import Iterator, Sequence
from itertools import chain

import click

from truco_rules.engine.setups import SetupError
from truco_rules.scorepad.ladders import spoken
from truco_rules.scorepad.log import Entry, Row, replayed
from truco_rules.scorepad.pad import Scorepad
from truco_rules.scorepad.questions import Question
from truco_rules.scorepad.typed import first_line, who, words_of
from truco_rules.scorepad.words import PadWords
from truco_rules.text.messages import Message
from truco_rules.text.suggest import folded
from truco_rules.text.user_text import one_line
from truco_rules.wording.columns import GAP, padded
from truco_rules.wording.translator import LANGUAGES, Translator, capitalized

from ..line.asking import is_attended
from ..streams import next_line

_MAX_LINE = 1000
_UNDO = ("undo", "deshacer", "desfazer")
_QUIT = ("quit", "exit", "salir", "sair")
_HELP = ("help", "ayuda", "ajuda")
_NOBODY = ("nobody", "nadie", "ninguem")
_YES_OR_NO = (("no", "nao", "n"), ("yes", "si", "sim", "y", "s"))
# "+2 Ana", "Ana -1" and "2 puntos para Ana".
_POINTS = re.compile(
    r"(.*?)(?:(?<!\S)([+-]) ?|^(?=[0-9]+ p[uo]i?nt))([0-9]{1,5})\b(?: p[uo]i?nto?s?\b)?(.*)", re.I
)
_QUESTION = re.compile(r"\?([0-9]{1,2})")
_SQUARES = ("", "│", "┌", "⊓", "□", "⧄")  # of none to five matchsticks
_MOST_SQUARES = 10


class ScoreKeeper:
    def __init__(self, pad: Scorepad, names: Sequence[str], _: Translator, is_quiet: bool) -> None:
        """With `is_quiet`, it speaks on standard error, and leaves the output to its caller."""
        self._start, self._, self._is_quiet = pad, _, is_quiet
        rules, players = pad.rules, pad.now.players
        self.words = PadWords(rules, players, names, _)
        readers = [self.words, *(PadWords(rules, players, names, Translator(x)) for x in LANGUAGES)]
        teams = rules.teams_of(players)
        self._teams = [
            [
                *(words.columns[team] for words in readers),
                *(name for name, own in zip(self.words.seats, teams, strict=True) if own == team),
            ]
            for team in range(len(pad.score))
        ]
        self._entries: list[Entry] = []
        self._state = replayed(pad, (), [])
        self._asked: tuple[Row, Question] | None = None
        self.refused: list[dict[str, object]] = []

    @property
    def pad(self) -> Scorepad:
        return self._state.pad

    def run(self) -> None:
        self._say(self._.say(self.pad.rules.title))
        if is_attended():
            self._help()
        self._show()
        for number, text in enumerate(self._lines(), 1):
            if folded(text) in _QUIT:
                return
            try:
                if len(text) >= _MAX_LINE:
                    raise SetupError(
                        Message("that is longer than {most} characters", most=_MAX_LINE)
                    )
                if not text.startswith("#") and not self._answers(text) and text:
                    self._obey(text)
            except SetupError as error:
                why = self._.say(error)
                self.refused.append({"line": number, "message": why})
                at_line = self._("line {line}: {problem}", line=number, problem=why)
                click.echo(capitalized(why) if is_attended() else at_line, err=True)

    def _lines(self) -> Iterator[str]:
        while sys.stdin:
            if is_attended():
                click.echo("> ", nl=False, err=self._is_quiet)
            if not (line := next_line(sys.stdin, _MAX_LINE)):
                return
            yield line if len(line) >= _MAX_LINE else one_line(line)

    def _obey(self, text: str) -> None:
        words, command = words_of(text), folded(text)
        counted = [row for row in self._state.rows if row.after]
        mano = ("mano", *self.pad.rules.word("mano").spellings)
        if text == "?" or command in _HELP:
            self._help()
        elif command in _UNDO:
            if not counted:
                raise SetupError(Message("there is nothing to undo"))
            self._write({"op": "strike", "line": counted[-1].entry["id"]})
            self._say(self._("Undone: {line}", line=self._told(counted[-1])))
            self._show()
        elif number := _QUESTION.fullmatch(text):
            questions = counted[-1].after.questions if counted and counted[-1].after else ()
            if not 0 < int(number[1]) <= len(questions):
                raise SetupError(Message("there is no such question"))
            self._ask(counted[-1], questions[int(number[1]) - 1])
        elif words and folded(words[0]) in map(folded, mano):
            seat, rest = who(words[1:], [[name] for name in self.words.seats])
            self._write_alone(rest, {"op": "mano", "seat": seat})
        elif plain := _POINTS.fullmatch(text):
            team, rest = who(words_of(f"{plain[1]} {plain[4]}"), self._teams)
            points = int((plain[2] or "") + plain[3])
            self._write_alone(
                rest if points else ["0"], {"op": "points", "team": team, "points": points}
            )
        elif command in _NOBODY:
            self._write_alone([], {"op": "line", "team": None})
        else:
            team, said = who(words, self._teams)
            self._write_bets(team, self._without_partner(said, team))

    def _without_partner(self, words: list[str], team: int) -> list[str]:
        """In gallo a side may be named in full, as in "Beto y Caro"."""
        sides = self.pad.coming.seating.teams_of_side
        partners = [self._teams[other] for side in sides if team in side for other in side]
        with contextlib.suppress(SetupError):
            return who(words, partners, by_number=False)[1]
        return words

    def _write_alone(self, rest: list[str], entry: Entry) -> None:
        if rest:
            raise SetupError(Message('"{word}" does not belong in that line', word=rest[0]))
        self._write(entry)
        self._tell(self._state.rows[-1:])

    def _write_bets(self, team: int, words: list[str]) -> None:
        """A typed line may have several bets that one team won. All are written, or none."""
        entries, state, names = self._entries, self._state, [*chain(*self._teams)]
        try:
            while words or self._state is state:
                saying, words = first_line(self.pad.rules, self.pad.saying(), words, names)
                self._write({"op": "line", "said": saying.codes, "team": team})
        except SetupError:
            self._entries, self._state = entries, state
            raise
        self._tell(self._state.rows[len(state.rows) :])

    def _write(self, entry: Entry) -> None:
        entries = [*self._entries, {**entry, "id": str(len(self._entries))}]
        state = replayed(self._start, (), entries)
        if state.rows[-1].entry is entries[-1] and state.rows[-1].why:
            raise SetupError(state.rows[-1].why)
        self._entries, self._state = entries, state

    def _tell(self, rows: list[Row]) -> None:
        """Say what some lines paid, unless a question has to be put first."""
        for row in rows:
            for question in row.after.questions if row.after else ():
                if question.is_pressing and not question.is_answered:
                    return self._ask(row, question)
        for row in rows:
            self._say(self._told(row))
        after = rows[-1].after
        for number, question in enumerate(after.questions if after else (), 1):
            if after and not question.is_answered:
                text = self.words.question(after.hand, question).text
                self._say(f"{GAP}?{number} {text}")
        return self._show()

    def _ask(self, row: Row, question: Question) -> None:
        assert row.after is not None
        worded = self.words.question(row.after.hand, question)
        labels = [str(label) for label in worded.choices]
        if question.kind != "yes_or_no":
            labels = [
                f"{n}. {label}" if label != str(n) else label for n, label in enumerate(labels, 1)
            ]
        usual = labels[question.value] if labels else question.value
        self._say(
            " ".join(filter(None, [worded.about, worded.text, GAP.join(labels), f"[{usual}]"]))
        )
        self._asked = row, worded

    def _answers(self, text: str) -> bool:
        """Take a line as the answer that is awaited. If it is none, the usual answer stands."""
        if self._asked is None:
            return False
        (row, question), typed = self._asked, folded(text)
        spellings: Sequence[Sequence[str]] = _YES_OR_NO
        if question.kind != "yes_or_no":
            spellings = [(str(n), folded(str(c))) for n, c in enumerate(question.choices, 1)]
        value = next((n for n, each in enumerate(spellings) if typed in each), None)
        if question.kind == "number" and re.fullmatch("[0-9]{1,4}", text):
            value = int(text)
        self._asked, answer = None, question.value if value is None else value
        line = row.entry["id"]
        self._write({"op": "answer", "line": line, "question": question.key, "value": answer})
        self._tell([each for each in self._state.rows if each.position >= row.position])
        return value is not None or self._answers(text)

    def _told(self, row: Row) -> str:
        paid = zip(self.words.columns, row.after.paid if row.after else (), strict=False)
        gains = ", ".join(f"{name} {points:+}" for name, points in paid if points)
        return capitalized(": ".join(filter(None, [self.words.row(row.entry), gains])))

    def _show(self) -> None:
        _, pad, words, now = self._, self.pad, self.words, self.pad.now
        width = max(map(len, words.columns))
        for name, score, kept, wins in zip(
            words.columns, pad.score, pad.kept, pad.wins, strict=True
        ):
            parts = [f"{score:>3}/{now.target}", f"(+{kept})" * bool(kept), self._sticks(score)]
            stars = "★" * wins * (pad.best_of > 1)
            self._say(GAP + " ".join(filter(None, [padded(name, width), *parts, stars])))
        for sentence in [*words.outcome(pad), *words.notices(now)]:
            self._say(GAP + sentence)
        if pad.winner is None:
            self._say(f"{GAP}{words.mano(pad.coming.mano)}")

    def _sticks(self, score: int) -> str:
        """The malas, and after a dotted line the buenas."""
        now = self.pad.now
        if self.pad.rules.tally != "matchsticks" or now.target > 5 * _MOST_SQUARES:
            return ""
        malas = min(score, now.start_of_buenas())
        halves = [[_SQUARES[5]] * (n // 5) + [_SQUARES[n % 5]] for n in (malas, score - malas) if n]
        return " ┊ ".join(" ".join(half).strip() for half in halves)

    def _help(self) -> None:
        _, rules = self._, self.pad.rules
        chant = rules.envido or rules.truco
        call = spoken(rules, chant.opens[0], "")
        answers = [spoken(rules, code, chant.name) for code in ("quiero", "no_quiero")]
        teams = ", ".join(f"{n} {name}" for n, name in enumerate(self.words.columns, 1))
        self._say(_("Type what was said, and then who is paid: {teams}.", teams=teams))
        examples = {
            f"{_.say(call)} {_.say(answers[0])} 2": _("a bet that the second team won"),
            f"{_.say(call)} {_.say(answers[1])} 1": _("a bet that was declined"),
            "1": _("a hand won with no call"),
            "+1 2": _("a plain point for the second team"),
            f"{_.say(rules.word('mano'))} 2": _("the second player leads this hand"),
            "?1": _("answer the first question under the last line"),
            _("undo"): _("take back the last line"),
            _("quit"): _("end"),
        }
        for example, meaning in examples.items():
            self._say(GAP + padded(example, max(map(len, examples))) + GAP + meaning)

    def _say(self, text: str) -> None:
        click.echo(text, err=self._is_quiet)
