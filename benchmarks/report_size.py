"""Size and opening time of the report, at 5,000 and at 100,000 long reviews.

    python benchmarks/report_size.py [REVIEWS]

REVIEWS defaults to the Tripadvisor workbook in ../shared. It is analysed once and its results are repeated,
over 12 properties and 10 years. Each copy's letters are shuffled, so that compression gains nothing from
the repeats. Needs chromium on PATH. Exits 1 if a target is missed.
"""

import random
import resource
import shutil
import statistics
import string
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from itvenses.records.opinions import Analysis
from itvenses.report import Summary, render_page
from itvenses.report.findings import Entry, gather_findings
from itvenses.rules import Rulebook, load_rulebook
from itvenses.tables.reading import open_table
from itvenses.tables.running import analyze_rows

WORKBOOK = Path(__file__).resolve().parents[2] / "shared" / "data" / "reviews" / "tripadvisor.xlsx"
MAX_MEGABYTES, MAX_SECONDS = 10, 2


def repeated(analyses: list[Analysis], count: int) -> Iterator[Analysis]:
    rng, letters = random.Random(0), string.ascii_lowercase
    for number, analysis in enumerate(islice(cycle(analyses), count)):
        if number % len(analyses) == 0:
            cipher = str.maketrans(letters, "".join(rng.sample(letters, len(letters))))
        quoted = {o.sentence: o.sentence.text.translate(cipher) for o in analysis.opinions}
        opinions = (
            o._replace(sentence=o.sentence._replace(text=quoted[o.sentence])) for o in analysis.opinions
        )
        yield analysis._replace(opinions=tuple(opinions))


def write_page(
    analyses: list[Analysis], ratings: list[str], count: int, rulebook: Rulebook, path: Path
) -> None:
    rng = random.Random(0)
    entries = [
        Entry(
            (), f"Hotel {rng.randrange(12)}", f"{rng.randrange(2015, 2025)}-{rng.randint(1, 12)}-01", rating
        )
        for rating in islice(cycle(ratings), count)
    ]
    summary = Summary(gather_findings(entries, repeated(analyses, count), rulebook))
    path.write_text(render_page(summary, "en"), encoding="utf-8")


def visit(browser: Browser, path: Path) -> tuple[float, float, Counter[str], bool]:
    """Seconds to open, seconds to the first sentences, the counts shown, and whether it admits a sample."""
    page = browser.new_page()
    start = time.perf_counter()
    page.goto(path.as_uri())
    page.wait_for_selector("#filters")
    opened = time.perf_counter()
    page.click(".verdict:visible a")
    page.wait_for_selector("blockquote")
    clicked = time.perf_counter()
    counts: Counter[str] = Counter()
    for row in page.locator("#aspects tbody tr").all():
        for sign, number in zip("-+", row.locator("a").all(), strict=True):
            count = str(number.get_attribute("title")).split()[0].replace(",", "")
            counts[f"{row.get_attribute('data-about')}{sign}"] = int(count)
    sampled = "the sentences are a sample" in page.inner_text("main")
    page.close()
    return opened - start, clicked - opened, counts, sampled


def main(source: Path) -> bool:
    rulebook = load_rulebook()
    with open_table(source, rulebook) as table:
        results = list(analyze_rows(table.rows, rulebook))
    analyses, ratings = (
        [analysis for _, analysis in results],
        [table.text(row, "rating") for row, _ in results],
    )
    met = True
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for count in (5_000, 100_000):
            path = Path(folder, f"{count}.html")
            start = time.perf_counter()
            write_page(analyses, ratings, count, rulebook, path)
            building = time.perf_counter() - start
            opens, clicks, counts, sampled = zip(*(visit(browser, path) for _ in range(5)), strict=True)
            megabytes, opening = path.stat().st_size / 1e6, statistics.median(opens)
            exact = counts[0] == Counter(label for a in islice(cycle(analyses), count) for label in a.labels)
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
            print(
                f"{count:,} reviews: {megabytes:.1f} MB (at most {MAX_MEGABYTES}), "
                f"opens in {opening:.2f} s (under {MAX_SECONDS}), "
                f"first click {statistics.median(clicks):.2f} s, counts exact: {exact}, "
                f"says sampled: {sampled[0]}, built in {building:.0f} s, peak {peak:.0f} MiB"
            )
            met &= megabytes <= MAX_MEGABYTES and opening < MAX_SECONDS and exact
            met &= sampled[0] == (count == 100_000)
    return met


if __name__ == "__main__":
    sys.exit(not main(Path(sys.argv[1]) if sys.argv[1:] else WORKBOOK))
