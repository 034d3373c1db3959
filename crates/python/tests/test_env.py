import pickle

import fogtable
import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

# Each is two set-ups for Blue that Red cannot tell apart; Red has the first.
ARMIES = {
    "electronic": [
        "7895F587/83S21348/98694969 ...*.*../*...*.../..*....*",
        "F8957587/83S21348/98694969 ...*.*../*......./..*.*..*",
    ],
    "classic": [
        "8BFB67B7B7/48B3862B89/6359954865/997159S499",
        "7B7B76BFB8/98B2683B84/5684599536/997159S499",
    ],
    "duel": [
        "FB......../B8.....8../..S2....../9...1....9",
        "BF......../B2.....8../..18....../9...S....9",
    ],
    "barrage": [
        "FB......../8........./..S2....../9...1....9",
        "BF......../2........./..18....../9...S....9",
    ],
    "quest": ["2G32/4153/3G24/2431 DTX", "G232/1453/G324/2431 TXD"],
    "triumph": ["2G32/4153/3G24/2431 DTX", "G232/1453/G324/2431 TXD"],
    "sneak": [
        "A23X456789TJQK/KQJT98765432A/XA23456789TJQK/KQJT98765432A",
        "KQJT98765432AX/A23456789TJQK/KQJT98765432XA/A23456789TJQK",
    ],
}


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_pettingzoos_own_tests(game_id):
    api_test(fogtable.env(game_id), num_cycles=150)
    seed_test(lambda: fogtable.env(game_id), num_cycles=150)


@pytest.mark.parametrize("game_id", ARMIES)
def test_twins_give_equal_observations(game_id):
    armies, twins = ARMIES[game_id], [fogtable.env(game_id) for _ in range(2)]
    for env, army in zip(twins, armies, strict=True):
        env.reset(seed=1, options={"setups": {"red": armies[0], "blue": army}})
    one, other = twins
    assert (one.observe("blue")["observation"] != other.observe("blue")["observation"]).any()
    chance, alike = np.random.default_rng(1), 0
    while one.game.events("red") == other.game.events("red") and alike < 100:
        np.testing.assert_equal(one.observe("red"), other.observe("red"))
        step = chance.choice(sorted(one.legal_steps().keys() & other.legal_steps().keys()))
        one.step(step)
        other.step(step)
        alike += 1
    assert alike >= 2


def test_rewards_go_to_the_winner_and_the_loser():
    env, rewards, columns = fogtable.env("four"), {}, iter([3, 0, 3, 0, 3, 0, 3])
    env.reset()
    for agent in env.agent_iter():
        _, rewards[agent], terminated, truncated, info = env.last()
        env.step(None if terminated else next(columns))
    assert (rewards, truncated, info) == ({"white": 1, "black": -1}, False, {"reason": "row"})
    with pytest.raises(RuntimeError, match="reset"):
        env.step(0)


def test_each_side_sees_the_board_from_its_own_back_row():
    env = fogtable.env("barrage", setups=ARMIES["barrage"][:1])
    env.reset()
    planes = env.layout.planes
    for seat, first, scout_run in [("red", "a4-a6", "j4-j5"), ("blue", "j7-j5", "a7xa6")]:
        own = env.observe(seat)["observation"][planes["own"]]
        assert own[10, 0, 0] == own[11, 0, 1] == own[8, 3, 9] == 1 and own.sum() == 8
        steps = env.legal_steps()
        assert (steps[2 * 100 + 30], steps[1 * 100 + 39]) == (first, scout_run)
        env.step(2 * 100 + 30)


def test_a_wrong_step_changes_nothing_and_a_whole_action_replaces_the_steps():
    env = fogtable.env("sneak")
    env.reset(seed=1)
    env.step(7)
    before = env.observe("red")
    for step, error in [
        (7, fogtable.Refusal),
        (-1, ValueError),
        (1.0, TypeError),
        (None, TypeError),
    ]:
        with pytest.raises(error):
            env.step(step)
    with pytest.raises(fogtable.Refusal, match="setup_first"):
        env.act("pass")
    np.testing.assert_equal(pickle.loads(pickle.dumps(env)).observe("red"), before)
    env.act("setup " + ARMIES["sneak"][0])
    assert env.agent_selection == "blue" and len(env.legal_steps()) == 56


@pytest.mark.parametrize("setups", ["random", "computer"])
def test_supplied_setups_follow_the_seed(game_id, setups):
    env, records = fogtable.env(game_id, setups=setups, render_mode="ansi"), []
    for seed in (1, 1, 2):
        env.reset(seed=seed)
        assert "setup" not in env.game.legal() and "to act" in env.render()
        records.append(env.game.record())
    assert len(set(records)) == (2 if game_id in ARMIES else 1)
