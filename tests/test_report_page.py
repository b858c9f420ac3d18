"""`itvenses report` with the real model, and its page in headless Chromium."""

import base64
import csv
import gzip
import os
import re
import shutil
from importlib.resources import files
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner
from playwright.sync_api import expect, sync_playwright

from itvenses.cli import main
from itvenses.report import Summary, read_findings, render_page

EXAMPLES = Path(__file__).parents[1] / "examples" / "reviews.csv"
WORKBOOK = Path(__file__).parents[2] / "shared" / "data" / "reviews" / "booking.xlsx"
MARKUP = "</script><img src=x onerror=alert(1)>"


def run(*arguments, exit_code=0):
    result = CliRunner().invoke(main, [str(each) for each in arguments], catch_exceptions=False)
    assert result.exit_code == exit_code, result.output
    return result.output


@pytest.fixture(scope="module")
def browser():
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    if not chromium:
        pytest.skip("needs chromium on PATH, or its path in CHROMIUM")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def visit(browser):
    """Opens a page. The test then fails on any console message, script error, alert or request."""
    faults, pages = [], []

    def open_page(path, **context):
        page = browser.new_page(offline=True, **context)
        page.on("request", lambda request: request.url == path.as_uri() or faults.append(request.url))
        for event in ("console", "pageerror", "dialog"):
            page.on(event, lambda fault: faults.append(str(fault)))
        page.goto(path.as_uri())
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert faults == []


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    path = tmp_path_factory.mktemp("report") / "report.html"
    run("report", EXAMPLES, "-o", path, "--language", "en")
    return path


@pytest.fixture(scope="module")
def labelled(tmp_path_factory):
    path = tmp_path_factory.mktemp("labels") / "labels.csv"
    run("analyze", EXAMPLES, "-o", path)
    with path.open(encoding="utf-8-sig", newline="") as file:
        return [row for row in csv.DictReader(file) if row["status"] == "ok"]


def choose(page, **choice):
    for name, value in choice.items():
        page.select_option(f"#filters [name={name}]", value)
    shown = "|".join(choice.get(name, "*") for name in ("property", "year", "aspect"))
    expect(page.locator("body")).to_have_attribute("data-shown", shown)


def click_every_number(page):
    """For each link with a count: that count, and how many reviews its sentences come from."""
    return page.evaluate(
        """async () => {
          const found = document.getElementById("found"), pairs = [];
          for (const link of document.querySelectorAll("main a")) {
            const n = new URLSearchParams((link.href.baseVal ?? link.hash).slice(1)).get("n");
            if (n === null) continue;
            await new Promise((changed) => {
              new MutationObserver((_, self) => changed(self.disconnect())).observe(found, {childList: true});
              link.dispatchEvent(new MouseEvent("click", {bubbles: true, cancelable: true}));
            });
            document.getElementById("quotes").close();
            pairs.push([Number(n), Number(found.textContent.match(/ in (\\d+)/)[1])]);
          }
          return pairs;
        }"""
    )


@pytest.mark.parametrize("choice", [{}, {"property": "Villaggio Onda Immaginaria", "year": "2026"}])
def test_numbers_equal_those_of_analyze_and_lead_to_that_many_reviews(visit, report, labelled, choice):
    page = visit(report)
    if choice:
        choose(page, **choice)
    rows = [r for r in labelled if not choice or (r["property"], r["date"][:4]) == tuple(choice.values())]
    for aspect in ("cleanliness", "comfort", "amenities", "staff", "value", "wifi", "location", "other"):
        for polarity in ("negative", "positive"):
            count = sum(row[f"{aspect}_{polarity}"] == "1" for row in rows)
            number = page.locator(f"#aspects [data-about={aspect}] .{polarity} a")
            assert number.inner_text().strip() == f"{count / len(rows):.0%}"
            assert re.match(rf"{count} reviews? of {len(rows)}:", number.get_attribute("title"))
    pairs = click_every_number(page)
    assert len(pairs) > 100
    assert [pair for pair in pairs if pair[0] != pair[1]] == []


def test_the_top_complaint_opens_by_keyboard_with_its_words_and_rules(visit, report):
    page = visit(report)
    choose(page, property="Villaggio Onda Immaginaria")
    top = page.locator("#top-negative .ranking a:visible").first
    expect(top).to_contain_text("bagni: sporchi")
    top.press("Enter")
    sentence = page.locator("#sentences li", has_text="I bagni erano sporchi")
    expect(sentence.locator("mark.target")).to_have_text("bagni")
    expect(sentence.locator("mark.cue")).to_have_text("sporchi")
    expect(sentence.locator(".reason")).to_have_text(re.compile(r"Cleanliness: complaint Rules: \S+"))
    page.keyboard.press("Escape")
    expect(page.locator("#quotes")).to_be_hidden()
    expect(top).to_be_focused()


def test_a_dot_of_a_chart_opens_its_period(visit, report):
    page = visit(report)
    page.locator("figure[data-about=cleanliness] .serie-1 .dot").nth(-2).click()
    expect(page.locator(".chip")).to_have_text("Jul 2026 – Sep 2026 ×")
    expect(page.locator("#sentences")).to_contain_text("Bagni luridi")
    expect(page.locator("#sentences")).not_to_contain_text("già a maggio")
    page.click(".chip")
    expect(page.locator("#sentences")).to_contain_text("già a maggio")


def test_filters_and_search(visit, report):
    page = visit(report)
    choose(page, aspect="wifi")
    expect(page.locator("#aspects tbody th:visible")).to_have_text(["Wi-Fi"])
    expect(page.locator("figcaption:visible")).to_have_text(["Wi-Fi"])
    page.get_by_role("button", name="Hotel Luna di Carta").click()
    expect(page.locator(".facts")).to_contain_text("Hotel Luna di Carta · 50 reviews")
    page.click("#open-quotes")
    page.select_option("#quote-filters [name=polarity]", "negative")
    page.select_option("#quote-filters [name=year]", "2025")
    page.fill("[name=search]", "LENTÌSSIMA")
    expect(page.locator("blockquote")).to_have_text(["Connessione lentissima."])
    page.select_option("#quote-filters [name=polarity]", "positive")
    expect(page.locator("#found")).to_have_text("0 sentences in 0 reviews")


def test_a_phone_needs_no_sideways_scrolling_and_a_preview_no_script(visit, report):
    phone = visit(report, viewport={"width": 340, "height": 700})
    assert phone.evaluate("document.documentElement.scrollWidth") == 340
    preview = visit(report, java_script_enabled=False)
    expect(preview.locator(".verdict:visible")).to_contain_text("The commonest complaint")
    expect(preview.locator("svg")).to_have_count(8)


def test_guests_text_stays_text_and_other_columns_stay_out(visit, tmp_path):
    text = f"😊😊 Camera sporca {MARKUP}"
    source, path = tmp_path / "export.csv", tmp_path / "report.html"
    rows = [["Guest name", "Reservation number", "Hotel", "Review date", "Review", "Property reply"]]
    rows += [
        ["Ospitesegreto", "4815162342", name, "2024-03-17", text, "Rispostamia"] for name in (MARKUP, 'B"&')
    ]
    with source.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    run("report", source, "-o", path, "--heading", MARKUP)
    html = path.read_text(encoding="utf-8")
    packed = re.findall(r'"application/gzip"[^>]*>([^<]+)', html)
    everything = html + "".join(gzip.decompress(base64.b64decode(each)).decode() for each in packed)
    assert "Camera sporca" in everything
    assert not re.search("(?i)Ospitesegreto|4815162342|Rispostamia|2024-03-17|export.csv", everything)

    page = visit(path)
    expect(page.locator("h1")).to_have_text(MARKUP)
    choose(page, property=MARKUP)
    page.locator("#top-negative .ranking a:visible").first.click()
    expect(page.locator("blockquote")).to_contain_text("Camera sporca </script>")
    expect(page.locator("blockquote mark")).to_have_text(["Camera", "sporca"])
    expect(page.locator("img")).to_have_count(0)


def test_a_complaint_with_no_target_is_named_and_a_wish_is_not_quoted_as_a_fact(tmp_path):
    source = tmp_path / "reviews.csv"
    source.write_text("testo\nTroppe zanzare.\nZanzare ovunque.\nAvrei voluto una camera grande.\n")
    topics = Summary(read_findings(source)).topics.query("aspect == '*' and polarity == 'negative'")
    assert topics["reviews"].tolist() == [2, 1]
    assert topics["cues"].iloc[0].endswith("zanzare") and topics["cues"].iloc[1] != "grande"


def test_sampled_quotes_leave_the_counts_exact_and_the_page_says_so(visit, report, tmp_path):
    path = tmp_path / "sampled.html"
    path.write_text(render_page(Summary(read_findings(EXAMPLES)), "en", quote_budget=5_000), encoding="utf-8")
    whole, page = visit(report), visit(path)
    assert page.inner_text("#view") == whole.inner_text("#view")
    expect(whole.locator("p.notice:visible")).to_have_count(0)
    expect(page.locator("p.notice:visible")).to_contain_text("the sentences are a sample")
    page.click("#aspects [data-about=staff] .positive a")
    expect(page.locator("#found")).to_contain_text("a sample from")


@pytest.mark.skipif(not WORKBOOK.exists(), reason="needs ../shared/data/reviews")
def test_a_real_booking_export(visit, tmp_path):
    path = tmp_path / "booking.html"
    assert "No readable date in 1 of 244 rows" in run("report", WORKBOOK, "-o", path)
    page = visit(path)
    expect(page.locator(".facts")).to_contain_text("su 10")
    expect(page.locator("#comparison")).to_contain_text("Camping Paradiso")
    expect(page.locator("#coverage tr", has_text="data mancante").locator("td")).to_have_text("1")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("testo;data\nBello;03/04/2024\n", "--date-order"),
        ("testo;voto\nA;8\nB;7\nC;30\nD;40\n", "--rating-scale"),
        ("testo;voto\n", "no reviews"),
        ("testo;voto\n;8\n", "1 empty"),
    ],
)
def test_bad_input_is_named_and_an_older_page_kept(tmp_path, content, cause):
    source, path = tmp_path / "in.csv", tmp_path / "report.html"
    source.write_text(content)
    path.write_text("older")
    assert cause in run("report", source, "-o", path, exit_code=1)
    assert path.read_text() == "older"


def test_both_languages_have_the_same_phrases_and_fields():
    def fields(phrase):
        if isinstance(phrase, dict):
            return {key: fields(value) for key, value in phrase.items()}
        return set(re.findall(r"\{(\w+)\}", str(phrase)))

    locales = files("itvenses.report") / "locales"
    italian, english = (yaml.safe_load((locales / f"{name}.yaml").read_bytes()) for name in ("it", "en"))
    assert fields(italian) == fields(english)
