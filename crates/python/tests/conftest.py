import fogtable
import pytest


@pytest.fixture(params=fogtable.GAMES)
def game_id(request):
    return request.param


@pytest.fixture
def midgame(game_id):
    """A game after some random actions, and not over."""
    # A Scout may run straight into a Flag, so some seeds end too soon.
    for seed in range(0, 1000, 100):
        game = fogtable.Game(game_id, seed=1)
        for number in range(6 if game_id in ("four", "fox") else 20):
            if game.to_act:
                choose = game.suggest if number < 2 else game.random_action
                game.act(choose(seed=seed + number))
        if game.to_act:
            return game
    raise AssertionError("every game ended early")
