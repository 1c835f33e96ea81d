"""Understand a line of the pad as people type it: what was said, and then who is paid."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Sequence

from truco_rules.engine.setups import SetupError
from truco_rules.language.notation import ACCEPT, DECLINE, with_amount
from truco_rules.language.ruleset import Ruleset
from truco_rules.scorepad.ladders import COUNTS, Saying, spoken, why_not
from truco_rules.text.diagnostics import printable
from truco_rules.text.messages import Message, any_of
from truco_rules.text.suggest import folded, nearest
from truco_rules.wording.typed import word_spellings

# A line tells afterwards of what was said, so it may also have these.
_REPORTED = {
    ACCEPT: ("querido", "querida", "quiso", "aceptado", "accepted", "aceitou", "aceita"),
    DECLINE: ("no querido", "no querida", "no quiso", "declined", "não aceito", "correu"),
    COUNTS: ("counts", "tantos", "envidos"),
}
_FILLERS = ("y", "e", "and", "el", "la", "o", "the", "a", "para", "pra", "for", "to")
_SHORTEST_PART = 4  # letters, of a word that stands for a longer call
_LONGEST_CALL = 8  # words
_MOST_SKIPPED = 200  # lines tried in the search for calls that were left out


def words_of(text: str) -> list[str]:
    return [word for word in re.split(r"[\s,;:]+", text) if folded(word)]


def who(
    words: Sequence[str], names: Sequence[Sequence[str]], by_number: bool = True
) -> tuple[int, list[str]]:
    """Which of `names` the words end with, by number or by any of its names, and the rest."""
    numbers = [str(number + 1) for number in range(len(names))]
    for start in range(len(words)):
        typed = folded("".join(words[start:]))
        found = [n for n, own in enumerate(names) if typed in map(folded, own)]
        if by_number and start == len(words) - 1 and typed in numbers:
            found = [numbers.index(typed)]
        if len(found) == 1:
            rest = list(words[:start])
            return found[0], rest[:-1] if rest and folded(rest[-1]) in _FILLERS else rest
    choices = any_of(f"{number} ({own[0]})" for number, own in zip(numbers, names, strict=True))
    raise SetupError(Message("end the line with one of {choices}", choices=choices))


def first_line(
    rules: Ruleset, saying: Saying, words: list[str], names: Sequence[str]
) -> tuple[Saying, list[str]]:
    """As much of the words as is one bet, and the words of any other bet that follows it."""
    while words:
        if folded(words[0]) in _FILLERS:
            words = words[1:]
            continue
        codes, length = _next_codes(rules, words, names)
        longer = next(filter(None, (_with(rules, saying, code) for code in codes)), None)
        if longer is None:
            move = rules.moves.get(codes[0])
            is_answer = codes[0] in (ACCEPT, DECLINE)
            is_same = is_answer or (move and move.chant and move.chant == saying.chant)
            if saying.codes and saying.is_whole and not is_same:
                break
            raise SetupError(why_not(rules, saying, spoken(rules, codes[0], saying.chant)))
        saying, words = longer, words[length:]
    return saying, words


def _with(rules: Ruleset, saying: Saying, code: str) -> Saying | None:
    """People often name only the last call, so a line's first may bring those below it."""
    chant = rules.moves[code].chant if code in rules.moves else ""
    waiting = deque([saying])
    for _try in range(_MOST_SKIPPED if chant and not saying.codes else 1):
        if not waiting:
            break
        if (line := waiting.popleft()).allows(code):
            return line.then(code)
        calls = [c for c in line.offered() if c in rules.moves and rules.moves[c].chant == chant]
        waiting += map(line.then, calls)
    return None


def _next_codes(rules: Ruleset, words: list[str], names: Sequence[str]) -> tuple[list[str], int]:
    """What the first words may stand for, and how many they are."""
    spellings: dict[str, list[str]] = {}
    forced = rules.envido and rules.envido.forced
    reported = [(word, code) for code, each in _REPORTED.items() for word in each]
    reported += [(word, COUNTS) for word in forced.say.spellings] if forced and forced.say else []
    for spelling, code in [*word_spellings(rules), *reported]:
        spellings.setdefault(folded(spelling), []).append(code)
    for length in range(min(len(words), _LONGEST_CALL), 0, -1):
        typed = folded("".join(words[:length]))
        number = re.search(r"^[1-9][0-9]?|[1-9][0-9]?$", typed)
        named = spellings.get(typed.replace(number[0], "", 1), []) if number else []
        if number and (code := with_amount(next(iter(named), ""), int(number[0]))) in rules.moves:
            return [code], length
        if codes := spellings.get(typed):
            if codes[0] in rules.calls and codes[0] not in rules.moves:
                call = rules.said(codes[0])
                raise SetupError(Message('"{call}" needs a number, as in "{call} 5"', call=call))
            return codes, length
    part, typed = folded(words[0]), printable(words[0])
    if part.isdigit() or part in map(folded, names):
        message = Message('"{word}" is out of place: name one side, once, at the end', word=typed)
        raise SetupError(message)
    calls = [name for name in rules.calls if part in map(folded, name.split("_"))]
    if len(part) >= _SHORTEST_PART and len(calls) == 1:
        return calls, 1
    if guess := nearest(part, spellings):
        meant = spoken(rules, spellings[guess][0], "")
        raise SetupError(
            Message('"{word}" is not a call here. Did you mean "{call}"?', word=typed, call=meant)
        )
    raise SetupError(Message('"{word}" is not a call here', word=typed))
