import copy
import pickle
import signal
from xml.etree import ElementTree

import fogtable
import numpy as np
import pytest

ARMY = "setup FB......../8........./..S2....../9...1....9"
OTHER_ARMY = "setup BF......../2........./..18....../9...S....9"


def play_out(game):
    number = 0
    while not game.result:
        game.act(game.random_action(seed=(number := number + 1)))
    return game


def told(game):
    return [(game.view(seat), game.events(seat)) for seat in (*game.seats, None)]


def test_a_game_ends_and_its_record_reads_back(game_id):
    game = play_out(fogtable.Game(game_id, seed=2))
    assert game.to_act == () and game.legal() == []
    again = fogtable.Game.from_record(game.record())
    assert (again.result, again.turns, told(again)) == (game.result, game.turns, told(game))
    for late in (lambda: game.act("pass"), game.suggest, game.random_action):
        with pytest.raises(fogtable.Refusal, match="game_over"):
            late()


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
def test_a_copy_goes_its_own_way_with_the_same_dice(midgame, clone):
    for game in (midgame, midgame.sample(midgame.seats[1], seed=3)):
        before = told(game)
        finished = play_out(clone(game))
        assert told(game) == before
        assert told(play_out(game.copy())) == told(finished) == told(clone(finished))


def test_a_resignation_is_pickled(midgame):
    midgame.resign(midgame.seats[0])
    assert pickle.loads(pickle.dumps(midgame)).result == (midgame.seats[1], "resigned")


def test_a_refusal_has_the_referees_code_and_changes_nothing():
    game = fogtable.Game("barrage")
    game.act(ARMY)
    game.act(ARMY)
    before = told(game)
    with pytest.raises(fogtable.Refusal) as caught:
        game.act("a1-a2")
    refusal = pickle.loads(pickle.dumps(caught.value))
    assert refusal.code == "never_moves" and refusal.message.endswith(".")
    assert told(game) == before


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: fogtable.Game("chess"), fogtable.Refusal, "The games are: electronic"),
        (lambda: fogtable.Game("four", height=7), fogtable.Refusal, "The options are: rows"),
        (lambda: fogtable.Game("four", rows=9), fogtable.Refusal, "takes 6, 7 or 8"),
        (lambda: fogtable.Game("four", rows=object()), fogtable.Refusal, "takes 6, 7 or 8"),
        (lambda: fogtable.Game("four", seed=-1), ValueError, "seed must be from 0"),
        (lambda: fogtable.Game("four", seed=1.5), TypeError, "seed must be a whole number"),
        (lambda: fogtable.Game("four").view("red"), fogtable.Refusal, "white and black"),
        (lambda: fogtable.Game("four").act(3), TypeError, "str"),
        (lambda: fogtable.Game("four").suggest(strength=6), ValueError, "from 1 to 5"),
        (lambda: fogtable.Game("four").suggest("black"), fogtable.Refusal, "not_your_turn"),
        (lambda: fogtable.Game.from_record("hello"), fogtable.Refusal, "is not a record"),
        (
            lambda: fogtable.Game.from_record("fogtable record 1\ngame four\nwhite z"),
            fogtable.Refusal,
            "line 3: white z",
        ),
    ],
)
def test_bad_input_names_its_cause(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_options_may_be_numpy_numbers():
    assert fogtable.Game("four", rows=np.int64(7), seed=np.int64(1)).options["rows"] == 7


def test_the_computer_plays_legally_and_by_its_seed(midgame):
    action = midgame.suggest(strength=2, seed=5)
    assert midgame.suggest(strength=2, seed=5) == action
    midgame.act(action)


def test_a_sample_agrees_with_its_seat(midgame):
    seat, enemy = midgame.seats
    samples = [midgame.sample(seat, seed=seed) for seed in range(3)]
    for sample in samples:
        assert (sample.view(seat), sample.events(seat)) == told(midgame)[0]
    hides = midgame.id not in ("four", "fox")
    assert (len({str(sample.view(enemy)) for sample in samples}) > 1) == hides
    if midgame.id == "sneak":
        with pytest.raises(fogtable.Refusal, match="no_past"):
            samples[0].record()
    else:
        assert told(fogtable.Game.from_record(samples[0].record())) == told(samples[0])


def test_twins_give_the_same_sample_and_picture():
    twins = [fogtable.Game("barrage") for _ in range(2)]
    for game, army in zip(twins, (ARMY, OTHER_ARMY), strict=True):
        for action in (ARMY, army, "a4-a5"):
            game.act(action)
    for seen in (
        lambda game: game.sample("red", seed=1).record(),
        lambda game: game.show("red")._repr_svg_(),
        lambda game: game._repr_svg_() + repr(game),
    ):
        assert seen(twins[0]) == seen(twins[1])
    assert str(twins[0].show("blue")) != str(twins[1].show("blue"))


def test_a_notebook_is_shown_every_token_of_the_text(midgame):
    picture = midgame.show(midgame.seats[0])
    drawing = ElementTree.fromstring(picture._repr_svg_())
    board = str(picture).rpartition("\n")[0]
    assert len(drawing.findall("{*}g")) == board.count("[") + board.count("(") > 0


def four(columns, **options):
    game = fogtable.Game("four", **options)
    for column in columns:
        game.act(column)
    return game


def test_the_solver_scores_positions():
    solver = fogtable.Solver(table_mib=2)
    assert [solver.score(four(columns)) for columns in ("", "4455", "44553")] == [1, 18, -18]
    assert solver.score(four("4455", rows=8)) == 25
    for unsolvable in (four("4545454"), fogtable.Game("fox")):
        with pytest.raises(ValueError, match="four that is not over"):
            solver.score(unsolvable)


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a timer signal")
def test_a_long_solve_is_interrupted():
    solver = fogtable.Solver(table_mib=2)
    earlier = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_REAL, 0.1)
            solver.score(four("1", rows=8))
    finally:
        signal.signal(signal.SIGALRM, earlier)
    assert solver.score(four("4455")) == 18
