"""The report's tables, on opinions made to order so that every right answer is known."""

import random
import re

import pytest
from scipy.stats import binomtest

from itvenses.records.errors import InputError
from itvenses.records.opinions import Analysis, Opinion, Passage, Span
from itvenses.report import ALL, Summary, render_page
from itvenses.report.findings import Entry, gather_findings
from itvenses.report.ratings import read_ratings
from itvenses.rules import load_rulebook

RULEBOOK = load_rulebook()
DIRTY = ("cleanliness", "negative", "bagno", "Bagni", "sporchi")
FILTHY = ("cleanliness", "negative", "bagno", "bagno", "lurido")
SMALL = ("comfort", "negative", "bagno", "bagni", "piccoli")
KIND = ("staff", "positive", "personale", "staff", "gentile")
SLOW = ("wifi", "negative", "wifi", "wifi", "lento")


def review(*said, status="ok", **context):
    text, opinions = "", []
    for aspect, polarity, topic, target, cue in said:
        start, words = len(text), f"{target} {cue}."
        text += words + " "
        spans = Span(start, start + len(target), target), Span(len(text) - 2 - len(cue), len(text) - 2, cue)
        sentence = Span(start, start + len(words), words)
        rules = (f"opinion:{cue}",)
        opinions.append(Opinion(aspect, polarity, 2, *spans, sentence, "factual", rules, topic, aspect, 0))
    passages = (Passage(text),)
    return Entry(passages, **context), Analysis(passages, tuple(opinions), status)


def summarise(reviews):
    entries, analyses = zip(*reviews, strict=True)
    return Summary(gather_findings(entries, analyses, RULEBOOK))


def pick(table, **wanted):
    wanted = {column: ALL for column in ("property", "year") if column in table} | wanted
    for column, value in wanted.items():
        table = table[table[column] == value]
    return list(table.itertuples())


def test_reviews_are_counted_not_mentions_and_unread_ones_not_at_all():
    summary = summarise(
        [review(DIRTY, DIRTY, SMALL), review(DIRTY, SMALL), review(FILTHY), review(), review(status="empty")]
    )
    (topic,) = pick(summary.topics, aspect=ALL, polarity="negative")
    assert (topic.target, topic.cues, topic.reviews, topic.total) == ("bagni", "sporchi, piccoli", 3, 4)
    (aspect,) = pick(summary.aspects, aspect="cleanliness", polarity="negative")
    wilson = binomtest(3, 4).proportion_ci(method="wilson")
    assert (aspect.share, aspect.low, aspect.high) == pytest.approx((0.75, *wilson), abs=1e-4)


@pytest.mark.parametrize("seed", range(4))
def test_every_scope_equals_a_plain_count(seed):
    rng = random.Random(seed)
    reviews = [
        review(
            *rng.choices([DIRTY, FILTHY, SMALL, KIND, SLOW], k=rng.randrange(4)),
            property=rng.choice(["A", "B", ""]),
            date=rng.choice(["2023-05-01", "agosto 2024", "2024-01-31", "", "ieri"]),
        )
        for _ in range(rng.randrange(5, 120))
    ]
    summary = summarise(reviews)
    for row in [*summary.aspects.itertuples(), *summary.topics.itertuples()]:
        scope = [a for e, a in reviews if row.property in (ALL, e.property) and row.year in (ALL + e.date)]
        behind = [
            a
            for a in scope
            if any(
                o.polarity == row.polarity
                and row.aspect in (ALL, o.aspect)
                and getattr(row, "topic", o.topic) == o.topic
                for o in a.opinions
            )
        ]
        assert (row.reviews, row.total) == (len(behind), len(scope))
    assert summary.findings.missing["date"] == sum(e.date in ("", "ieri") for e, _ in reviews)


def year_on_year(complaints_before, total_before, complaints_now, total_now):
    years = ("2023-08-01", complaints_before, total_before), ("2024-08-01", complaints_now, total_now)
    reviews = [review(*[DIRTY][: n < k], date=date) for date, k, total in years for n in range(total)]
    (row,) = pick(summarise(reviews).changes, aspect="cleanliness", polarity="negative")
    assert (row.reviews_before, row.total_before) == (complaints_before, total_before)
    return row.change


def test_a_topic_is_quoted_with_cues_that_recur_and_have_its_sign():
    def bathrooms(polarity, cue):
        return review(("comfort", polarity, "bagno", "bagni", cue))

    complaints = ["stretti"] * 3 + ["molto stretti"] * 2 + ["vecchi"] * 2 + ["bui"] + ["belli"] * 4
    reviews = [bathrooms("negative", cue) for cue in complaints] + [bathrooms("positive", "belli")] * 5
    (topic,) = pick(summarise(reviews).topics, aspect=ALL, polarity="negative")
    assert (topic.cues, topic.reviews) == ("stretti, vecchi", 12)


def test_verdicts_on_the_whole_stay_are_ranked_only_under_their_own_aspect():
    topics = summarise([review(("other", "negative", "vacanza", "vacanza", "pessima"), SLOW)]).topics
    assert [row.topic for row in pick(topics, aspect=ALL)] == ["wifi"]
    assert [row.topic for row in pick(topics, aspect="other")] == ["vacanza"]


def test_only_a_clear_change_is_called_one():
    assert year_on_year(2, 60, 25, 60) == 1
    assert year_on_year(25, 60, 2, 60) == -1
    assert year_on_year(10, 60, 15, 60) == 0
    assert year_on_year(0, 400, 3, 10) == 0  # the intervals are apart, but three reviews are no trend
    assert year_on_year(0, 400, 6, 6) == 0


def test_a_year_is_compared_with_the_same_twelve_months_before():
    dates = ["2022-08", "2022-09", "2023-08", "2023-09", "2024-08", "2062-01"]
    summary = summarise([review(DIRTY, date=date) for date in dates])
    (row,) = pick(summary.changes, aspect="cleanliness", polarity="negative")
    assert (str(row.last), row.total, row.total_before) == ("2024-08", 2, 2)
    (row,) = pick(summary.changes, aspect="cleanliness", polarity="negative", year="2023")
    assert (str(row.last), row.total, row.total_before) == ("2023-12", 2, 2)
    assert summary.findings.missing == {"date": 1}


@pytest.mark.parametrize(("a_month", "step", "points"), [(20, "M", 12), (6, "Q", 4), (2, "Y", 1)])
def test_the_timeline_is_as_fine_as_the_reviews_allow(a_month, step, points):
    reviews = [review(SLOW, date=f"2024-{month}-15") for month in range(1, 13)] * a_month
    rows = pick(summarise(reviews).timeline, aspect="wifi", polarity="negative")
    assert [(row.step, row.reviews) for row in rows] == [(step, len(reviews) // points)] * points


def test_rating_loss_is_the_gap_between_reviews_with_and_without_a_complaint():
    summary = summarise(
        [review(DIRTY, rating="4,0")] * 10
        + [review(SLOW, rating="8")] * 10
        + [review(KIND, rating="9")] * 20
        + [review(DIRTY, rating="n.d.")]
    )
    dirty, slow = pick(summary.rating_losses, aspect=ALL)
    assert (dirty.topic, dirty.rated_with, dirty.rating_with) == ("bagno", 10, 4)
    assert dirty.loss == pytest.approx(260 / 30 - 4)
    assert slow.low < 0 < dirty.low
    assert summary.findings.missing == {"rating": 1}


def test_a_rare_complaint_is_not_blamed_for_a_rating():
    reviews = [review(DIRTY, rating="1")] * 5 + [review(SLOW, rating="6")] * 50 + [review(rating="9")] * 600
    assert [row.topic for row in pick(summarise(reviews).rating_losses, aspect=ALL)] == ["wifi"]


def test_properties_past_the_limit_count_in_the_totals_and_the_page_says_so():
    page = render_page(summarise([review(DIRTY, property=f"Hotel {n}") for n in range(53)]), "en")
    assert page.count('<button type="button" data-property') == 50
    assert "53 reviews of 53" in page and "the 50 properties with most reviews, of 53" in page


def test_a_property_stands_out_against_the_others_however_its_name_is_typed():
    summary = summarise(
        [review(DIRTY, property="Hotel Luna")] * 15
        + [review(DIRTY, property="HOTEL  luna")] * 5
        + [review(KIND, property="Sole")] * 20
    )
    (luna,) = pick(summary.aspects, property="Hotel Luna", aspect="cleanliness", polarity="negative")
    (sole,) = pick(summary.aspects, property="Sole", aspect="cleanliness", polarity="negative")
    assert (luna.total, luna.against_others, sole.against_others) == (20, 1, -1)


@pytest.mark.parametrize(
    ("cells", "ratings", "scale"),
    [
        (["8,0", "10", "9.6", ""], [8, 10, 9.6, None], 10),
        (["10", "30", "50", "45"], [1, 3, 5, 4.5], 5),
        (["4 su 5", "4/5", "3.0 of 5 bubbles", "5 stelle"], [4, 4, 3, 5], 5),
        (["★★★★☆", "⭐️⭐️"], [4, 2], 5),
        (["Punteggio: 7,5", "4 su 5", "8/10", "9 / 10"], [7.5, 8, 8, 9], 10),
        (["80", "100", "93%"], [80, 100, 93], 100),
        (["8", "9", "7", "99"], [8, 9, 7, None], 10),
        (["4", "0", "-1", "n.d.", "2024", "7/5", "3/4/2024"], [4] + [None] * 6, 5),
    ],
)
def test_ratings_as_exports_spell_them(cells, ratings, scale):
    assert read_ratings(cells) == (ratings, scale)


def test_ratings_on_two_scales_are_refused_unless_the_scale_is_given():
    with pytest.raises(InputError, match="--rating-scale"):
        read_ratings(["8,0", "7,0", "9,0", "30", "40"])
    assert read_ratings(["4", "5"], 10) == ([4, 5], 10)


def test_a_view_whose_column_is_missing_is_absent():
    def sections(**columns):
        reviews = [review(DIRTY, **{name: two[n % 2] for name, two in columns.items()}) for n in range(40)]
        page = render_page(summarise(reviews))
        return set(re.findall(r'id="(losses|changes|comparison)"', page) + re.findall("<(svg)", page))

    assert sections() == sections(property=["A", "A"]) == sections(date=["boh", "ieri"]) == set()
    assert sections(property=["A", "B"]) == {"comparison"}
    assert sections(rating=["3", "9"]) == {"losses"}
    assert sections(date=["2023-05-01", "2024-05-01"]) == {"changes", "svg"}


def test_few_reviews_make_no_headline():
    page = render_page(summarise([review(DIRTY)] * 3), "en")
    assert "No complaint recurs" in page and "few cases" in page and "The commonest complaint" not in page


def test_reviews_with_no_opinion_still_give_a_page():
    assert "No complaints." in render_page(summarise([review(date="2024-01-01", rating="8")]), "en")


def test_the_same_reviews_give_the_same_page():
    reviews = [review(DIRTY, date=f"202{n % 2}-05-01") for n in range(40)]
    assert render_page(summarise(reviews)) == render_page(summarise(reviews))
