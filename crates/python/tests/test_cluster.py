import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
FOGTABLE = os.environ.get("FOGTABLE", ROOT / "target/debug/fogtable")

# The example bot. Under Ray it notes its node, and in the fourth game it kills the worker above it.
SABOTEUR = """
import os, runpy, signal, sys
if "RAY_RAYLET_PID" in os.environ:
    with open(sys.argv[1], "a+") as notes:
        print(os.environ["RAY_RAYLET_PID"], file=notes, flush=True)
        notes.seek(0)
        is_late = len(notes.readlines()) >= 4
    if is_late and not os.path.exists(killed := sys.argv[1] + ".killed"):
        open(killed, "w").close()
        os.kill(os.getppid(), signal.SIGKILL)
runpy.run_path(sys.argv[2], run_name="__main__")
"""


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        # Ray keeps a token there.
        patch.setenv("HOME", str(tmp_path_factory.mktemp("home")))
        # Everything stays on loopback.
        patch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
        patch.setenv("RAY_USAGE_STATS_ENABLED", "0")
        from ray._private.node import Node
        from ray.cluster_utils import Cluster

        # Even with no dashboard and no usage reports, this server asks clouds' metadata addresses.
        patch.setattr(Node, "start_api_server", lambda *_, **__: None)
        cluster = Cluster()
        try:
            for _ in range(2):
                cluster.add_node(num_cpus=1, node_ip_address="127.0.0.1", include_dashboard=False)
            yield cluster.address
        finally:
            cluster.shutdown()


def run(*command):
    return subprocess.run(
        list(map(str, command)), capture_output=True, text=True, check=False, timeout=240
    )


def on_cluster(address, *arguments):
    return run(sys.executable, "-m", "fogtable.cluster", *arguments, "--address", address)


def report(done):
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def files(folder):
    return {file.name: file.read_text() for file in folder.iterdir()}


def test_two_nodes_and_a_killed_worker_give_the_one_machine_run(address, tmp_path):
    (script := tmp_path / "saboteur.py").write_text(SABOTEUR)
    words = [sys.executable, "-S", script, tmp_path / "notes", ROOT / "examples/bot.py"]
    match = ["duel", f"bot=bot:{shlex.join(map(str, words))}", "strength:1", "random"]
    match += ["--games", 24, "--seed", 7, "--option", "quiet_limit=40", "--records"]
    alone = report(run(FOGTABLE, "arena", *match, tmp_path / "alone", "--json"))
    assert report(on_cluster(address, *match, tmp_path / "spread", "--shards", 8)) == alone
    assert alone["games"] == 72 and alone["failures"] == []
    assert files(tmp_path / "spread") == files(tmp_path / "alone")
    assert (tmp_path / "notes.killed").exists()
    assert len(set((tmp_path / "notes").read_text().split())) == 2


def test_self_play_carries_on_from_its_results(address, tmp_path):
    match = ["four", "strength:1", "--games", 12, "--shards", 3, "--results", tmp_path / "results"]
    whole = report(on_cluster(address, *match))
    assert whole["players"] == ["strength:1", "strength:1 (2)"]
    (tmp_path / "results/shard-2-of-3.jsonl").unlink()
    assert report(on_cluster(address, *match, "--records", tmp_path / "again")) == whole
    assert len(files(tmp_path / "again")) == 4
    assert report(run(FOGTABLE, "merge", *(tmp_path / "results").iterdir(), "--json")) == whole
    assert "does not hold results of this" in on_cluster(address, *match, "--seed", 2).stderr
