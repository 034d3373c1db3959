from __future__ import annotations

import random
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from . import _arguments
from ._game import Game
from ._layout import layout_of


class Env(AECEnv):
    """A game for PettingZoo. The agents are its seats, and each acts in numbered steps."""

    agent_selection: str
    _steps: list[int]
    """Those that the selected agent has taken toward its next action."""

    def __init__(
        self,
        game: str,
        *,
        setups: _arguments.Setups = "steps",
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        super().__init__()
        rules = _arguments.rules(game, options)
        self.metadata = {
            "name": f"fogtable_{rules.id()}_v1",
            "render_modes": ["ansi", "human"],
            "is_parallelizable": False,
        }
        if render_mode not in (None, "ansi", "human"):
            raise ValueError(f'render_mode must be "ansi", "human" or None, not {render_mode!r}.')
        self.render_mode = render_mode
        self.layout = layout_of(rules)
        self.possible_agents = list(rules.seats())
        self.game = Game(game, **options)
        """The game in progress, with every secret. Read it, but play through the environment."""
        self._setups = _arguments.SetupSource.read(rules, setups)
        self._chance = random.Random()
        self._action_spaces = {seat: spaces.Discrete(self.layout.steps) for seat in rules.seats()}
        self._observation_spaces = {seat: self._new_space() for seat in rules.seats()}
        self._take_up(self.game)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self._observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self._action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """`options={"setups": {seat: text}}` supplies a set-up for this game alone."""
        chance = self._chance if seed is None else random.Random(_arguments.seed_or_fresh(seed))
        game = Game(self.game.id, seed=chance.getrandbits(64), **self.game.options)
        for seat, setup in (options or {}).get("setups", {}).items():
            game.act("setup " + str.removeprefix(setup, "setup "), seat)
        chooser, listed = self._setups
        for seat in [seat for seat in game.to_act if game.legal(seat) == ["setup"]]:
            if listed:
                game.act("setup " + chance.choice(listed), seat)
            elif chooser:
                choose = game.random_action if chooser == "random" else game.suggest
                game.act(choose(seat, seed=chance.getrandbits(64)), seat)
        self._chance = chance
        self._take_up(game)

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        observation = np.zeros(self.layout.shape, np.uint8)
        is_selected = agent == self.agent_selection
        _, steps = self.game._core.compose(agent, self._steps if is_selected else [], observation)
        mask = np.zeros(self.layout.steps, np.int8)
        mask[[step for step, _ in steps]] = is_selected
        return {"observation": observation, "action_mask": mask}

    def legal_steps(self) -> dict[int, str]:
        """Each step that the selected agent may take, with its meaning in words."""
        return dict(self.game._core.compose(self.agent_selection, self._steps, None)[1])

    def step(self, action: int | None) -> None:
        """Takes one step, or raises and changes nothing."""
        if not self.agents:
            raise RuntimeError("Every agent has left this game: call reset().")
        if self.game.result:
            self._was_dead_step(action)
            return
        if action is None:
            raise TypeError("action must be a whole number while the game goes on, not None.")
        steps = [*self._steps, _arguments.whole_number("action", action, 0, self.layout.steps - 1)]
        whole, _ = self.game._core.compose(self.agent_selection, steps, None)
        if whole:
            self.act(whole)
        else:
            self._steps = steps

    def act(self, action: str) -> None:
        """Plays a whole action for the selected agent, in place of any steps that it has begun."""
        self.game.act(action, self.agent_selection)
        self._hand_on()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table as a spectator sees it."""
        if self.render_mode == "human":
            print(self.game)
        return str(self.game) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""

    def _repr_svg_(self) -> str:
        return self.game._repr_svg_()

    def _new_space(self) -> spaces.Dict:
        observation = spaces.Box(np.zeros_like(self.layout.high), self.layout.high, dtype=np.uint8)
        mask = spaces.Box(0, 1, (self.layout.steps,), np.int8)
        return spaces.Dict({"observation": observation, "action_mask": mask})

    def _take_up(self, game: Game) -> None:
        self.game = game
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._hand_on()

    def _hand_on(self) -> None:
        self._steps = []
        self.agent_selection = (self.game.to_act or self.agents)[0]
        if result := self.game.result:
            ended = self.truncations if result.reason == "round_limit" else self.terminations
            for agent in self.agents:
                ended[agent] = True
                self.infos[agent] = {"reason": result.reason}
                if result.winner:
                    self.rewards[agent] = 1.0 if agent == result.winner else -1.0
            self._accumulate_rewards()
