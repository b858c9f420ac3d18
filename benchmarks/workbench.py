"""How long a rule author waits: `evaluate` after a rule edit, and `ablate` by sieve, as whole processes.

    python benchmarks/workbench.py [GOLD]

GOLD defaults to train.csv in ../shared. The parse cache is a new one. Exits 1 if a target is missed.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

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


def seconds(*arguments: str | Path) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "itvenses", *arguments], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def main(gold: Path) -> int:
    with tempfile.TemporaryDirectory() as scratch:
        os.environ[FOLDER_VARIABLE] = str(Path(scratch, "cache"))
        overlay = Path(scratch, "rules")
        seconds("init", overlay)
        print(f"evaluate, empty cache: {seconds('evaluate', gold, '--rules', overlay):.1f} s")
        runs = []
        for edit in range(1, EDITS + 1):
            (overlay / "sieves" / "mine.yaml").write_text(SIEVE.format(within=edit), encoding="utf-8")
            runs.append(seconds("evaluate", gold, "--rules", overlay))
        evaluate, ablate = statistics.median(runs), seconds("ablate", gold)
    print(f"evaluate after a rule edit: {evaluate:.1f} s, median of {EDITS} (target {EVALUATE_SECONDS} s)")
    print(f"ablate by sieve: {ablate:.1f} s (target {ABLATE_SECONDS} s)")
    return int(evaluate > EVALUATE_SECONDS or ablate > ABLATE_SECONDS)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]) if len(sys.argv) > 1 else TRAIN))
