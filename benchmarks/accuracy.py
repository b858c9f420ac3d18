"""The figures of docs/accuracy.md.

    python benchmarks/accuracy.py

The shipped weights have seen dev.csv, so the dev figures come from a build learned from train.csv alone.
"""

import csv
import statistics
import tempfile
from pathlib import Path

import opener
from python_calamine import CalamineWorkbook

from itvenses import Analyzer
from itvenses.cli import main as itvenses

HERE = Path(__file__).resolve().parent
DATA = HERE.parents[1] / "shared" / "data"


def run(*arguments: object) -> None:
    itvenses(list(map(str, arguments)), standalone_mode=False)


def absita() -> None:
    train, dev = DATA / "absita" / "train.csv", DATA / "absita" / "dev.csv"
    with tempfile.TemporaryDirectory() as overlay:
        Path(overlay, "overlay.yaml").write_text("format: 1\ndisable: [learned]\n", encoding="utf-8")
        print("## dev.csv, with nothing learned")
        run("evaluate", dev, "--rules", overlay)
        print("\n## dev.csv, learned from train.csv")
        run("learn", train, "--rules", overlay)
        run("evaluate", dev, "--rules", overlay, "--intervals")
        run("ablate", dev, "--rules", overlay)


def phenomena(analyzer: Analyzer, name: str) -> None:
    """Prints no sentence, so that the unread ones stay so."""
    with (HERE / "phenomena" / name).open(encoding="utf-8") as file:
        cases = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""))
    right = 0
    for case, analysis in zip(cases, analyzer.analyze_many(case["text"] for case in cases), strict=True):
        expected = set(case["expected"].split())
        labels = {label for label in analysis.labels if not label.startswith("other")}
        right += expected <= labels <= expected | set(case["tolerated"].split())
    print(f"{name}: {right} of {len(cases)} right, {right / len(cases):.1%}")


def ratings(analyzer: Analyzer) -> None:
    header, *rows = (
        CalamineWorkbook.from_path(DATA / "reviews" / "tripadvisor.xlsx")
        .get_sheet_by_index(0, load_merged_cells=False)
        .to_python()
    )
    text, rating = header.index("review_text"), header.index("rating")
    signs = [
        statistics.mean([1 if label.endswith("+") else -1 for label in analysis.labels] or [0])
        for analysis in analyzer.analyze_many(str(row[text]) for row in rows)
    ]
    correlation = statistics.correlation(signs, [float(row[rating]) for row in rows])
    print(f"tripadvisor.xlsx: r = {correlation:.3f} between mean sign and rating, on {len(rows):,} reviews")


def main() -> None:
    absita()
    analyzer = Analyzer()
    print("\n## As shipped")
    phenomena(analyzer, "read.tsv")
    phenomena(analyzer, "unread.tsv")
    phenomena(analyzer, "unread_long.tsv")
    ratings(analyzer)
    opener.main()


if __name__ == "__main__":
    main()
