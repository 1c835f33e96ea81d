"""Under any file in the grammar, each line on offer is paid or refused, and can be worded."""

import contextlib
import random

import pytest
from support import THOROUGH
from support.formulas import random_file

import truco_rules as tr
from truco_rules.language.notation import with_amount
from truco_rules.scorepad.prices import prices_by_score
from truco_rules.scorepad.words import PadWords


def random_line(pad, luck):
    saying = pad.saying()
    while saying.offered() and not (saying.is_whole and luck.random() < 0.3):
        code = luck.choice(saying.offered())
        saying = saying.then(code if saying.allows(code) else with_amount(code, 2))
    return saying.codes, luck.randrange(len(pad.score))


@pytest.mark.parametrize("batch", range(100 if THOROUGH else 3))
def test_random_lines_and_answers(batch):
    lines = 0
    for seed in range(10 * batch, 10 * batch + 10):
        luck = random.Random(seed)
        try:
            rules = tr.loads(random_file(seed))
        except tr.RulesetError:
            continue
        pad = tr.Scorepad(rules, luck.choice(rules.players), 9, best_of=3)
        words = PadWords(rules, pad.now.players, [], tr.Translator("es"))
        assert prices_by_score(pad)[""]
        for _ in range(25):
            with contextlib.suppress(tr.SetupError):
                line = random_line(pad, luck)
                answers = {q.key: luck.randrange(3) for q in pad.after(tr.Line(*line)).questions}
                pad, lines = pad.after(tr.Line(*line, answers=answers)), lines + 1
            assert all(0 <= points <= pad.now.target for points in pad.score)
            assert all(words.question(pad.hand, question).text for question in pad.questions)
            assert all(words.notices(pad.now))
    assert lines > 25
