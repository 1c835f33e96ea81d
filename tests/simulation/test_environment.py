"""Targets so low that a flor, sung as it is dealt, can win the match."""

import pytest
from pettingzoo.test import api_test
from support import load

import truco_rules as tr
from truco_rules.environment import TrucoEnv


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("target", [1, 3])
def test_an_episode_is_never_over_on_reset(target):
    rules = load("venezolano")
    env, won_by_the_deal = TrucoEnv(rules, 4, target), 0
    for seed in range(20):
        game = tr.Game(rules, 4, target, seed=seed)
        game.deal()
        won_by_the_deal += game.winner is not None
        env.reset(seed)
        assert not any(env.terminations.values())
        assert env.last()[0]["action_mask"].any()
        hands = env.game.hands
        assert (hands == game.hands) == (game.winner is None)
        env.reset(seed)
        assert env.game.hands == hands
    assert won_by_the_deal
    api_test(env, num_cycles=20)


def test_rules_under_which_nobody_ever_acts_are_refused():
    env = TrucoEnv(tr.load("argentino", ["privando"]), target=1)
    with pytest.raises(tr.SetupError, match="before anyone acts"):
        env.reset(0)
