"""`--scheduler` against a real Dask cluster, started here on loopback."""

import os
import signal
import socket

import pytest
from click.testing import CliRunner

from itvenses.cli import main
from itvenses.tables import cluster, labelling
from itvenses.tables.running import CHUNK_ROWS

distributed = pytest.importorskip("distributed", reason="the extra `cluster` is not installed")


def analyze(*arguments):
    return CliRunner().invoke(main, ["analyze", *arguments], catch_exceptions=False)


def test_a_worker_killed_midway_changes_nothing(tmp_path, monkeypatch):
    (tmp_path / "mine/lexicons").mkdir(parents=True)
    (tmp_path / "mine/overlay.yaml").write_text("format: 1\n")
    (tmp_path / "mine/lexicons/mine.yaml").write_text("targets: [{aspect: wifi, words: [fairway]}]\n")
    texts = ["Il fairway {} era pessimo.\n", "Camera {} pulita.\n"]
    (tmp_path / "in.txt").write_text("".join(texts[n % 2].format(n) for n in range(8 * CHUNK_ROWS)))
    arguments = [str(tmp_path / "in.txt"), "--rules", str(tmp_path / "mine")]
    alone = analyze(*arguments, "--jobs", "1")
    assert "wifi 2,000 0 2,000" in " ".join(alone.stderr.split())

    with (
        distributed.LocalCluster(n_workers=2, threads_per_worker=2, host="127.0.0.1", dashboard_address=None,
                                 scheduler_kwargs={"dashboard_address": "127.0.0.1:0"}) as local,
        distributed.Client(local, set_as_default=False) as client,
    ):  # fmt: skip
        pids, killed = client.run(os.getpid), []
        add = labelling.Summary.add

        def add_and_kill(summary, number, *rest):
            if number == 1:
                busiest, tasks = max(client.processing().items(), key=lambda item: len(item[1]))
                os.kill(pids[busiest], signal.SIGKILL)
                killed.extend(tasks)
            add(summary, number, *rest)

        monkeypatch.setattr(labelling.Summary, "add", add_and_kill)
        shared = analyze(*arguments, "--scheduler", local.scheduler_address)
    assert killed, "the worker had no chunk to lose"
    assert (shared.exit_code, shared.stdout) == (0, alone.stdout)


def test_no_scheduler_is_a_clear_error(monkeypatch):
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 0.5)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))  # held, and never listening
        address = f"tcp://127.0.0.1:{ours.getsockname()[1]}"
        result = CliRunner().invoke(main, ["analyze", "-", "--scheduler", address], input="Camera pulita")
    assert result.exit_code == 1
    assert f"No Dask scheduler answers at {address}" in result.stderr
