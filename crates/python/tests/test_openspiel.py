import random

import fogtable
import numpy as np
import pyspiel
import pytest


def is_slow(state):
    replies = [state.child(step) for step in state.legal_actions()]
    return not any(any(after.returns()) for after in (state, *replies))


@pytest.mark.parametrize("rows", [6, 7, 8])
def test_four_is_connect_four_move_for_move(rows):
    theirs, chance = pyspiel.load_game("connect_four", {"rows": rows}), random.Random(rows)
    env, endings = fogtable.env("four", rows=rows), set()
    for number in range(200):
        state = theirs.new_initial_state()
        env.reset()
        while not state.is_terminal():
            player = state.current_player()
            assert env.agent_selection == env.possible_agents[player] and not env.game.result
            seen, legal = env.observe(env.agent_selection), state.legal_actions()
            assert seen["action_mask"].tolist() == state.legal_actions_mask()
            board = np.array([list(row) for row in str(state).split()[::-1]])
            for plane, mark in enumerate(["xo", "ox"][player]):
                assert np.array_equal(seen["observation"][plane], board == mark)
            # Every other game puts its end off, so that boards fill up.
            slow = [step for step in legal if number % 2 and is_slow(state.child(step))]
            step = chance.choice(slow or legal)
            state.apply_action(step)
            env.step(step)
        assert list(env.rewards.values()) == state.returns() and all(env.terminations.values())
        endings.add(env.game.result.winner)
    assert endings == {"white", "black", None}
