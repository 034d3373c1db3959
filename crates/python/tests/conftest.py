import fogtable
import pytest


@pytest.fixture(params=fogtable.GAMES)
def game_id(request):
    return request.param


@pytest.fixture
def midgame(game_id):
    """A game after some random actions, and not over."""
    game = fogtable.Game(game_id, seed=1)
    for number in range(6 if game_id in ("four", "fox") else 20):
        game.act(game.suggest(seed=number) if number < 2 else game.random_action(seed=number))
    assert game.result is None
    return game
