"""Every speed and memory target, as ratios from one run. Prints Markdown.

    python benchmarks/speed.py [--sentences 40000] [--memory 1000000]

Each row times a whole new process. It needs ../shared/data/absita/train.csv, and an idle machine.
"""

import argparse
import contextlib
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import psutil
import speed_inputs

from itvenses import Analyzer
from itvenses.engine.pipeline import Pipeline
from itvenses.parsing.model import locate_model
from itvenses.records.garbage import collect_garbage_seldom
from itvenses.records.opinions import Passage
from itvenses.rules import load_rulebook

COMMAND = Path(sys.executable).with_name("itvenses")
TEXTS = (
    "import csv, sys; texts = (row['text'] for row in csv.DictReader(open(sys.argv[1], encoding='utf-8')))\n"
)
STOCK = TEXTS + "import spacy\nfor _ in spacy.load(sys.argv[2]).pipe(texts): pass"
PYTHON = TEXTS + "from itvenses import Analyzer\nfor _ in Analyzer().analyze_many(texts): pass"
PANDAS = "import sys, pandas, itvenses; itvenses.Analyzer().analyze_frame(pandas.read_csv(sys.argv[1]))"
SENTENCE = "La camera era piccola ma pulita, e il personale non è mai stato scortese."

Row = tuple[str, str, str]  # what, target, measured


def seconds(*command: object, runs: int = 1) -> float:
    """The median of whole processes."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        subprocess.run(list(map(str, command)), check=True, capture_output=True)
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def peak_megabytes(*command: object) -> float:
    """Of the largest process, sampled five times a second."""
    peak = 0
    with psutil.Popen(
        list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as parent:
        while parent.poll() is None:
            with contextlib.suppress(psutil.Error):
                peak = max(
                    peak, *(each.memory_info().rss for each in (parent, *parent.children(recursive=True)))
                )
            time.sleep(0.2)
    if parent.returncode:
        raise subprocess.CalledProcessError(parent.returncode, str(command))
    return peak / 1e6


def throughput(folder: Path, texts: list[str]) -> Iterator[Row]:
    model, out = locate_model().folder, folder / "out.csv"
    for kind, rows in (("sentences", iter(texts)), ("reviews", speed_inputs.reviews(texts))):
        file = speed_inputs.write_csv(folder / f"{kind}.csv", rows)
        stock = seconds(sys.executable, "-c", STOCK, file, model)
        yield f"{kind}: stock spaCy, only parsing", "", f"{stock:.1f} s"
        default = seconds(COMMAND, "analyze", file, "-o", out)
        labels = out.read_bytes()
        yield f"{kind}: `analyze`", "2.5 times", f"{stock / default:.2f} times"
        single = seconds(COMMAND, "analyze", file, "-o", out, "--jobs", "1")
        same = "the same labels" if out.read_bytes() == labels else "DIFFERENT LABELS"
        yield f"{kind}: `analyze --jobs 1`", "1.4 times", f"{stock / single:.2f} times, {same}"
        for name, program in (("Python", PYTHON), ("pandas", PANDAS)):
            yield (
                f"{kind}: {name}",
                "1.4 times",
                f"{stock / seconds(sys.executable, '-c', program, file):.2f} times",
            )
        if kind == "reviews":
            report = seconds(COMMAND, "report", file, "-o", folder / "report.html")
            yield f"{kind}: `report`", "2.5 times, within 15%", f"{stock / report:.2f} times"
        else:
            overlay = speed_inputs.write_tenfold_overlay(folder / "tenfold", texts)
            tenfold = seconds(COMMAND, "analyze", file, "-o", out, "--rules", overlay)
            yield (
                "ten times the rules and entries",
                "at most 1.3 times the time",
                f"{tenfold / default:.2f} times",
            )


class TimedParser:
    def __init__(self) -> None:
        self.parser, self.seconds = Pipeline(load_rulebook()).parser, 0.0

    def parse(self, sentences):
        start = time.perf_counter()
        parses = self.parser.parse(sentences)
        self.seconds += time.perf_counter() - start
        return parses


def in_process(texts: list[str]) -> Iterator[Row]:
    analyzer, times = Analyzer(), []
    for text in texts[:300]:
        start = time.perf_counter()
        analyzer.analyze(text)
        times.append(time.perf_counter() - start)
    yield "one sentence, warm, from Python", "under 10 ms", f"{1000 * statistics.median(times):.1f} ms"

    collect_garbage_seldom()  # as in a worker
    parser = TimedParser()
    pipeline = Pipeline(load_rulebook(), parser=parser)
    start = time.perf_counter()
    for first in range(0, min(len(texts), 20_000), 500):
        pipeline.analyze([(Passage(text),) for text in texts[first : first + 500]])
    share = 1 - parser.seconds / (time.perf_counter() - start)
    yield "a worker's time outside spaCy's parse", "at most 20%", f"{share:.0%}"


def start_up() -> Iterator[Row]:
    gold = speed_inputs.TRAIN
    yield "`--help`", "under 0.5 s", f"{seconds(COMMAND, '--help', runs=5):.2f} s"
    yield "`score` on train.csv", "under 0.5 s", f"{seconds(COMMAND, 'score', gold, gold, runs=5):.2f} s"
    with tempfile.TemporaryDirectory() as folder:
        file = speed_inputs.write_csv(Path(folder, "one.csv"), iter([SENTENCE]))
        yield (
            "one sentence, cold, `analyze`",
            "under 2.5 s",
            f"{seconds(COMMAND, 'analyze', file, runs=5):.2f} s",
        )


def memory(folder: Path, count: int) -> Iterator[Row]:
    peaks = []
    for size in (count // 10, count):
        file = speed_inputs.write_csv(folder / "large.csv", speed_inputs.sentences(seed=size), size)
        peaks.append(peak_megabytes(COMMAND, "analyze", file, "-o", folder / "out.csv"))
    what = f"peak memory, {count:,} sentences against {count // 10:,}"
    yield (
        what,
        "at most 1.1 times; under 600 MB a process",
        f"{peaks[1] / peaks[0]:.2f} times; {peaks[1]:.0f} MB",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sentences", type=int, default=40_000)
    parser.add_argument(
        "--memory", type=int, default=1_000_000, help="sentences for the memory test; 0 skips it"
    )
    options = parser.parse_args()
    texts = list(islice(speed_inputs.sentences(seed=1), options.sentences))
    print(f"{locate_model().name}, {os.cpu_count()} cores, {options.sentences:,} sentences\n")
    print("| what | target | measured |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as name:
        parts = [start_up(), throughput(Path(name), texts), in_process(texts)]
        for part in [*parts, memory(Path(name), options.memory)] if options.memory else parts:
            for row in part:
                print("|", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    main()
