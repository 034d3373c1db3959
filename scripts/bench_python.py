"""Measures the batched environment beside its peers. Needs open_spiel and stratego_env, and Linux."""

import os
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable

import fogtable
import numpy as np

SECONDS, ROUNDS, GAMES = 3.0, 3, 1000

Stepper = Callable[[], int]
"""Takes some steps at random, each with its observation and its mask, and says how many."""


def ours(game: str, threads: int) -> Stepper:
    batch = fogtable.Batch(game, GAMES, seed=1, threads=threads, setups="random")
    return lambda: len(batch.step(batch.random_steps()).seats)


def open_spiel() -> Stepper:
    import pyspiel
    from open_spiel.python.observation import make_observation

    game = pyspiel.load_game("connect_four")
    # It writes into one NumPy array, which is quicker than state.observation_tensor().
    observation = make_observation(game)

    def play() -> int:
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            observation.set_from(state, state.current_player())
            state.legal_actions_mask()
            state.apply_action(random.choice(state.legal_actions()))
            steps += 1
        return steps

    return play


def stratego_env() -> Stepper:
    import stratego_env as peer

    modes = peer.ObservationModes.PARTIALLY_OBSERVABLE
    env = peer.StrategoMultiAgentEnv(
        {"version": peer.GameVersions.STANDARD, "observation_mode": modes}
    )

    def play() -> int:
        seen, done, steps = env.reset(), {"__all__": False}, 0
        while not done["__all__"]:
            [(player, parts)] = seen.items()
            mask = parts[peer.ObservationComponents.VALID_ACTIONS_MASK.value]
            seen, _, done, _ = env.step({player: random.choice(np.flatnonzero(mask))})
            steps += 1
        return steps

    return play


def rate(stepper: Stepper, seconds: float) -> float:
    start, steps = time.perf_counter(), 0
    while (elapsed := time.perf_counter() - start) < seconds:
        steps += stepper()
    return steps / elapsed


def compare(game: str, peer: Stepper) -> None:
    cores = sorted(os.sched_getaffinity(0))
    rivals = [(peer, 1), (ours(game, 1), 1), (ours(game, 2), 2)]
    rates: list[list[float]] = [[] for _ in rivals]
    for _ in range(1 + ROUNDS):
        for (stepper, count), found in zip(rivals, rates, strict=True):
            os.sched_setaffinity(0, cores[:count])
            found.append(rate(stepper, SECONDS))
    os.sched_setaffinity(0, cores)
    # The first round only warms up.
    theirs, one, two = (statistics.median(found[1:]) for found in rates)
    print(f"{game}: peer {theirs:,.0f} steps a second, ours {one:,.0f} ({one / theirs:.1f} times)")
    print(f"{game}: on two cores {two:,.0f} ({two / one:.2f} times one)")


def resident_megabytes() -> float:
    with open("/proc/self/statm") as status:
        return int(status.read().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def weigh(game: str, size: int) -> None:
    before = resident_megabytes()
    batch = fogtable.Batch(game, size, seed=1, setups="random")
    for _ in range(1000):
        batch.step(batch.random_steps())
    print(f"{game}: {size:,} games take {resident_megabytes() - before:.1f} MB")


if __name__ == "__main__":
    if sys.argv[1:]:
        weigh(sys.argv[1], int(sys.argv[2]))
    else:
        for game, peer in [("four", open_spiel), ("classic", stratego_env)]:
            compare(game, peer())
            for size in ("1000", "10000"):
                subprocess.run([sys.executable, __file__, game, size], check=True)
