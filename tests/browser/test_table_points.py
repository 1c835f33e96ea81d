"""The points just won are shown on the score that they are added to."""

import pytest
from support.browser import LAPTOP, PHONE
from support.felt import Staged

STICKS_OUT = """async (gain) => {
  await Promise.all(gain.getAnimations().map((animation) => animation.finished));
  const [own, score] = [gain, gain.closest(".felt-score")].map((e) => e.getBoundingClientRect());
  return own.top < score.top || own.bottom > score.bottom || own.left < score.left;
}"""


@pytest.mark.parametrize("size", [PHONE, LAPTOP])
@pytest.mark.parametrize("rules", ["argentino", "paulista"])
def test_they_stay_off_the_rivals_seat(people, rules, size):
    table = Staged(people, rules, 2)
    table.deal()
    page = table.page(1, size=size)
    table.play("mazo")
    assert not page.locator(".felt-gain").evaluate(STICKS_OUT)
