"""`itvenses analyze` as a real process: with workers, and cut short in each way."""

import itertools
import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

from itvenses.records.opinions import Passage
from itvenses.rules import load_rulebook
from itvenses.tables.running import CHUNK_ROWS, RunOptions, analyze_reviews

resource = pytest.importorskip("resource", reason="signals and file limits as on Unix")

COMMAND = [sys.executable, "-m", "itvenses", "analyze", "in.txt"]
TEXTS = ["La camera {} era sporca.", "Personale gentile e {} piscine bellissime", "The room {} was not clean"]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "in.txt").write_text("".join(TEXTS[n % 3].format(n) + "\n" for n in range(200_000)))
    (tmp_path / "out.csv").write_text("older")
    return tmp_path


def assert_untouched(folder):
    assert {path.name for path in folder.iterdir()} == {"in.txt", "out.csv"}
    assert (folder / "out.csv").read_text() == "older"


def test_workers_give_the_same_results_and_draw_few_rows_ahead():
    rulebook, count = load_rulebook(), 4 * CHUNK_ROWS + 7
    drawn = itertools.count()
    endless = ((Passage(TEXTS[n % 3].format(n)),) for n in drawn)
    shared = list(itertools.islice(analyze_reviews(endless, rulebook, options=RunOptions(jobs=2)), count))
    assert next(drawn) <= count + 6 * CHUNK_ROWS
    backwards = [analysis.review for analysis in reversed(shared)]
    assert list(analyze_reviews(backwards, rulebook, options=RunOptions(jobs=1))) == shared[::-1]
    assert shared[0].labels == ["cleanliness-"]


@pytest.mark.parametrize("blow", ["ctrl-c", "terminate", "kill a worker", "kill"])
def test_a_run_cut_short_keeps_the_older_file_and_leaves_no_worker(folder, blow):
    run = subprocess.Popen(
        [*COMMAND, "-o", "out.csv", "--jobs", "2"], cwd=folder, stderr=subprocess.PIPE, text=True,
        start_new_session=True, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )  # fmt: skip
    with run:
        while not any(draft.stat().st_size for draft in folder.glob(".out.csv.*")):
            assert run.poll() is None, run.stderr.read()
            time.sleep(0.05)
        workers = [each for each in psutil.Process(run.pid).children() if "spawn_main" in str(each.cmdline())]
        assert len(workers) == 2
        blows = {
            "ctrl-c": lambda: os.killpg(run.pid, signal.SIGINT),
            "terminate": run.terminate,
            "kill a worker": workers[0].kill,
            "kill": run.kill,
        }
        blows[blow]()
        _, errors = run.communicate(timeout=60)  # the pipe closes only when the workers are gone too
    assert run.returncode != 0
    assert "Traceback" not in errors
    assert ("A worker process died" in errors) == (blow == "kill a worker")
    if blow == "kill":  # nothing can tidy up after this one
        next(folder.glob(".out.csv.*.part")).unlink()
    assert_untouched(folder)


@pytest.mark.parametrize("extension", ["csv", "xlsx", "parquet"])
def test_a_full_disk_keeps_the_older_file(folder, extension):
    (folder / "in.txt").write_text("testo\n" + '""\n' * 6000)
    run = subprocess.run(
        [*COMMAND, "-j", "1", "-o", "out.csv" if extension == "csv" else f"new.{extension}"],
        cwd=folder, capture_output=True, text=True, env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
    )  # fmt: skip
    assert run.returncode == 1
    assert "File too large" in run.stderr
    assert "Traceback" not in run.stderr
    assert_untouched(folder)


def test_a_closed_pipe_ends_quietly(folder):
    with subprocess.Popen(
        COMMAND, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as run:
        assert run.stdout.readline().startswith("text,cleanliness_presence")
        run.stdout.close()
        assert [line.split()[0] for line in run.stderr] == ["Reading"]


def test_appending_to_the_input_is_refused(folder):
    size = (folder / "in.txt").stat().st_size
    with (folder / "in.txt").open("a") as end:
        run = subprocess.run(COMMAND, cwd=folder, stdout=end, stderr=subprocess.PIPE, text=True, timeout=60)
    assert "also the input" in run.stderr
    assert (folder / "in.txt").stat().st_size == size
