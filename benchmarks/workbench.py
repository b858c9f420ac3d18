"""How long a rule author waits: `evaluate` after a rule edit, and `ablate` by sieve, as whole processes.

    python benchmarks/workbench.py [GOLD]

GOLD defaults to train.csv in ../shared. The parse cache is a new one. Exits 1 if a target is missed.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from itvenses.workbench.parse_cache import FOLDER_VARIABLE

TRAIN = Path(__file__).resolve().parents[2] / "shared" / "data" / "absita" / "train.csv"
EVALUATE_SECONDS, ABLATE_SECONDS = 3, 30
EDITS = 5
SIEVE = """\
rules:
  - id: edited
    why: It differs in each run.
    match: {{pos: adverb}}
    find: {{word: {{via: after, within: {within}, polarity: any}}}}
    do: {{word: {{strength: up}}}}
    examples: {{Wifi davvero ottimo: wifi+}}
"""


class Timing(NamedTuple):
    wall: float
    processor: float  # of all its processes; other work on the machine hardly moves it

    def __str__(self) -> str:
        return f"{self.wall:.1f} s ({self.processor:.1f} s of processor time)"


def timed(*arguments: str | Path) -> Timing:
    start, used = time.perf_counter(), sum(os.times()[2:4])
    subprocess.run([sys.executable, "-m", "itvenses", *arguments], check=True, stdout=subprocess.DEVNULL)
    return Timing(time.perf_counter() - start, sum(os.times()[2:4]) - used)


def main(gold: Path) -> int:
    with tempfile.TemporaryDirectory() as scratch:
        os.environ[FOLDER_VARIABLE] = str(Path(scratch, "cache"))
        overlay = Path(scratch, "rules")
        timed("init", overlay)
        print(f"evaluate, empty cache: {timed('evaluate', gold, '--rules', overlay)}")
        runs = []
        for edit in range(1, EDITS + 1):
            (overlay / "sieves" / "mine.yaml").write_text(SIEVE.format(within=edit), encoding="utf-8")
            runs.append(timed("evaluate", gold, "--rules", overlay))
        evaluate, ablate = sorted(runs)[EDITS // 2], timed("ablate", gold)
    print(f"evaluate after a rule edit: {evaluate}, median of {EDITS} (target {EVALUATE_SECONDS} s)")
    print(f"ablate by sieve: {ablate} (target {ABLATE_SECONDS} s)")
    return int(evaluate.wall > EVALUATE_SECONDS or ablate.wall > ABLATE_SECONDS)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]) if len(sys.argv) > 1 else TRAIN))
