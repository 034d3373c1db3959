"""Learns Four-in-a-Row by masked PPO, and then meets a random mover in 10,000 new games.

pip install . sb3-contrib && python examples/learn.py
"""

from typing import Any

import fogtable
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import VecEnv


class Games(VecEnv):
    """A fogtable.Batch, in the form that Stable-Baselines3 expects."""

    def __init__(self, batch: fogtable.Batch) -> None:
        self.batch, self.render_mode = batch, None
        observations = spaces.Box(0, batch.layout.high, dtype=np.float32)
        super().__init__(batch.size, observations, spaces.Discrete(batch.layout.steps))

    def reset(self) -> NDArray[np.float32]:
        return self.batch.timestep.observations.astype(np.float32)

    def step_async(self, actions: NDArray[np.int64]) -> None:
        self.batch.step(actions)

    def step_wait(self) -> tuple[Any, ...]:
        # The batch writes over its arrays, and the learner keeps these.
        observations, _, _, rewards, finished = self.batch.timestep
        infos: list[dict[str, Any]] = [{} for _ in rewards]
        return observations.astype(np.float32), rewards.copy(), finished.copy(), infos

    def env_method(self, method_name: str, *_: Any, **__: Any) -> NDArray[np.bool_]:
        assert method_name == "action_masks"
        return self.batch.timestep.masks.copy()

    def get_attr(self, *_: Any) -> list[None]:
        return [None] * self.batch.size

    def close(self, *_: Any) -> None:
        pass

    set_attr = env_is_wrapped = close


def meet_random(model: MaskablePPO, games: int) -> str:
    """Plays half of the games from each seat, and counts only the first game of each row."""
    batch = fogtable.Batch("four", games, seed=2, opponent="random")
    now, results = batch.timestep, np.full(games, np.nan)
    while np.isnan(results).any():
        steps, _ = model.predict(now.observations, action_masks=now.masks, deterministic=True)
        now = batch.step(steps)
        results = np.where(now.finished & np.isnan(results), now.rewards, results)
    return ", ".join(f"{(results == r).sum()} {name}" for r, name in RESULTS.items())


RESULTS = {1: "wins", 0: "draws", -1: "losses"}

if __name__ == "__main__":
    games = Games(fogtable.Batch("four", 256, seed=1, threads=1, opponent="random"))
    layers = {"net_arch": [256, 256]}
    model = MaskablePPO(
        "MlpPolicy",
        games,
        1e-3,
        n_steps=32,
        batch_size=1024,
        n_epochs=4,
        policy_kwargs=layers,
        seed=1,
    )
    print("Before:", meet_random(model, 10_000))
    model.learn(1_500_000)
    print("After: ", meet_random(model, 10_000))
