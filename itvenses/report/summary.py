"""Every number of the report, as DataFrames. The page only lays them out.

Counts are of reviews, never of mentions. Each table is computed for every `property` and `year`,
and for all of them together, which the value `ALL` marks.
"""

from dataclasses import dataclass
from functools import cached_property

import pandas as pd

from itvenses.report.findings import ALL, Findings
from itvenses.report.uncertainty import MIN_MENTIONS, MIN_REVIEWS, Z_95, direction, shares

SCOPE = ["property", "year"]
LABEL = ["aspect", "polarity"]
TOPIC = [*SCOPE, *LABEL, "topic"]
GENERAL = "other"  # the aspect of verdicts on the whole stay, which name nothing to fix
CUES_A_TOPIC = 3
MIN_LOSS_SHARE = 0.01
MAX_POINTS = 16  # on a timeline


@dataclass(frozen=True)
class Summary:
    findings: Findings

    @cached_property
    def totals(self) -> pd.DataFrame:
        """How many reviews were read, their mean rating, and their first and last month."""
        groups = _spread(self._reviews, SCOPE).groupby(SCOPE, observed=True)
        return groups.agg(
            total=("review", "size"),
            rating=("rating", "mean"),
            rated=("rating", "count"),
            deviation=("rating", "std"),
            dated=("month", "count"),
            first=("month", "min"),
            last=("month", "max"),
        ).reset_index()

    @cached_property
    def aspects(self) -> pd.DataFrame:
        """The share of reviews that praise and that criticise each aspect.

        `against_others` is 1 or -1 where a property is clearly above or below the others together.
        """
        table = self._label_shares(_spread(self._reviews, SCOPE), SCOPE)
        everywhere = table[table["property"] == ALL].drop(columns="property")
        whole = table[["year", *LABEL]].merge(everywhere, how="left")
        rest = whole["reviews"] - table["reviews"], whole["total"] - table["total"]
        return table.assign(against_others=direction(table["reviews"], table["total"], *rest))

    @cached_property
    def topics(self) -> pd.DataFrame:
        """What is criticised or praised, commonest first, within each aspect and across all but `GENERAL`.

        `target` is the commonest way to name the topic, and `cues` what is most said with that name.
        """
        table = self._topic_counts[[*TOPIC, "reviews"]].merge(self.totals[[*SCOPE, "total"]])
        table = table.join(shares(table["reviews"], table["total"])).merge(self._wordings(), how="left")
        return table.sort_values(["reviews", "topic"], ascending=[False, True], ignore_index=True)

    @cached_property
    def rating_losses(self) -> pd.DataFrame:
        """The mean rating with and without each complaint, the surest `loss` first."""
        counts = self._topic_counts
        counts = counts[(counts["polarity"] == "negative") & (counts["rated_with"] >= MIN_MENTIONS)]
        table = counts.merge(self.totals[[*SCOPE, "rating", "rated", "deviation"]])
        table["rated_without"] = table["rated"] - table["rated_with"]
        # Among hundreds of rare complaints, some always fall in the few worst reviews.
        common = table["rated_with"] >= MIN_LOSS_SHARE * table["rated"]
        table = table[common & (table["rated_without"] >= MIN_MENTIONS)]
        points_without = table["rating"] * table["rated"] - table["rating_with"] * table["rated_with"]
        rating_without = points_without / table["rated_without"]
        loss = rating_without - table["rating_with"]
        # The spread of all ratings, not of the few: five guests who all gave 6 are no certainty.
        margin = Z_95 * table["deviation"] * (1 / table["rated_with"] + 1 / table["rated_without"]) ** 0.5
        table = table[[*TOPIC, "rated_with", "rated_without", "rating_with"]].assign(
            rating_without=rating_without, loss=loss, low=loss - margin, high=loss + margin
        )
        table = table.merge(self.topics[[*TOPIC, "target", "cues"]])
        return table.sort_values(["low", "topic"], ascending=[False, True], ignore_index=True)

    @cached_property
    def timeline(self) -> pd.DataFrame:
        """Each aspect's shares by month, quarter or year: the finest that a property's reviews fill."""
        dated = self._dated
        step = pd.Series("Y", index=dated.index)
        for finer in ("Q", "M"):
            periods = dated[["property"]].assign(period=dated["month"].dt.asfreq(finer).astype("int64"))
            sizes = periods.groupby(["property", "period"], observed=True).size().reset_index(name="size")
            groups = sizes.assign(full=sizes["size"] >= MIN_REVIEWS).groupby("property", observed=True)
            span = groups["period"].max() - groups["period"].min() + 1
            # A place that closes in winter would otherwise get a line of gaps.
            fits = (span <= MAX_POINTS) & (groups["full"].sum() >= 0.75 * span)
            step[dated["property"].isin(span.index[fits])] = finer
        months = step.map({"M": 1, "Q": 3, "Y": 12}).astype("int64")
        first = dated["month"] - ((dated["month"].dt.month - 1) % months).to_numpy()
        dated = dated.assign(step=step, first=first, last=first + (months - 1).to_numpy())
        return self._label_shares(dated, ["property", "step", "first", "last"])

    @cached_property
    def changes(self) -> pd.DataFrame:
        """Twelve months against the twelve before, so that both hold the same seasons.

        They end in December of `year`, or with the property's latest review if that comes first.
        `change` is 1 or -1 where the share clearly rose or fell.
        """
        windows = self.totals.dropna(subset="last")[[*SCOPE, "last"]]
        latest = windows.groupby("property", observed=True)["last"].transform("max")
        december = windows["last"] + (12 - windows["last"].dt.month).to_numpy()
        windows["last"] = december.where(december < latest, latest)
        pairs = self._dated[["review", "property", "month"]].merge(windows)
        age = pairs["last"].astype("int64") - pairs["month"].astype("int64")
        keys = [*SCOPE, "last"]
        now, before = (self._label_shares(pairs[age // 12 == back], keys) for back in (0, 1))
        table = now.merge(before, on=keys + LABEL, suffixes=("", "_before"))
        change = direction(table["reviews"], table["total"], table["reviews_before"], table["total_before"])
        return table.assign(change=change)

    @cached_property
    def _reviews(self) -> pd.DataFrame:
        """Only reviews whose text was read count: the others could not have mentioned anything."""
        reviews = self.findings.reviews
        read = reviews.loc[reviews["status"] == "ok", ["review", "property", "month", "rating"]]
        year = read["month"].dt.year.astype(str).where(read["month"].notna())
        return read.assign(year=year.astype("category"))

    @cached_property
    def _dated(self) -> pd.DataFrame:
        return _spread(self._reviews.dropna(subset="month"), ["property"])

    @cached_property
    def _labels(self) -> pd.DataFrame:
        return self.findings.opinions[["review", *LABEL]].drop_duplicates()

    @cached_property
    def _topic_counts(self) -> pd.DataFrame:
        mentions = self._mentions([]).drop_duplicates()
        groups = _spread(mentions, SCOPE).groupby(TOPIC, observed=True)["rating"]
        return groups.agg(reviews="size", rated_with="count", rating_with="mean").reset_index()

    def _mentions(self, details: list[str]) -> pd.DataFrame:
        """Each opinion's topic and `details`, under its own aspect and under `ALL`."""
        opinions = self.findings.opinions[["review", *LABEL, "topic", *details]].drop_duplicates()
        opinions = opinions.merge(self._reviews[["review", *SCOPE, "rating"]])
        said = _spread(opinions.assign(general=opinions["aspect"] == GENERAL), ["aspect"])
        return said[~(said.pop("general") & (said["aspect"] == ALL))]

    def _wordings(self) -> pd.DataFrame:
        phrase = [*TOPIC, "target"]
        keys = [*phrase, "cue"]
        # Counted before it is spread over the scopes, which keeps a large file in little memory.
        said = self._mentions(["target", "cue"]).groupby(keys, observed=True, dropna=False).size()
        said = _spread(said.reset_index(name="times"), SCOPE).groupby(keys, observed=True)["times"].sum()
        ranked = said.reset_index().merge(self._telling_cues(), how="left")
        ranked["named"] = ranked.groupby(phrase, observed=True)["times"].transform("sum")
        ranked = ranked.sort_values(["named", "times", "everywhere"], ascending=False, kind="stable")
        table = ranked.drop_duplicates(TOPIC)[phrase]
        # Cues said with that very target, so that they agree with it in gender and number.
        cues = ranked.dropna(subset="head").drop_duplicates([*phrase, "head"]).merge(table)
        groups = cues.groupby(TOPIC, observed=True)
        cues["place"] = groups.cumcount()
        # Cues that recur and come near the commonest; where none recurs, two examples.
        most = groups["times"].transform("max")
        cues = cues[((cues["times"] > 1) & (4 * cues["times"] >= most)) | ((most == 1) & (cues["place"] < 2))]
        joined = pd.Series("", index=range(len(table)), dtype=str)
        for place in range(CUES_A_TOPIC):
            cue = table.merge(cues[cues["place"] == place], how="left")["cue"].astype("string")
            joined += ((", " if place else "") + cue).fillna("")
        return table.assign(cues=joined.to_numpy())

    def _telling_cues(self) -> pd.DataFrame:
        """Cues that can be quoted alone: not "carina" for a complaint about a pool, if it is mostly praise.

        `everywhere` counts a cue across topics. `head` is the same for "gentile" and "molto gentili".
        """
        opinions = self.findings.opinions
        uses = opinions[opinions["cue"] != ""].groupby(["topic", "cue", "polarity"], observed=True).size()
        cues = uses.rename("uses").reset_index()
        cues["everywhere"] = cues.groupby(["cue", "polarity"], observed=True)["uses"].transform("sum")
        cues["head"] = pd.factorize(pd.Index([cue.split()[-1][:-1] for cue in cues["cue"]]))[0]
        usual = cues.groupby(["topic", "cue"], observed=True)["uses"].transform("max")
        return cues[cues["uses"] == usual].drop(columns="uses")

    def _label_shares(self, reviews: pd.DataFrame, keys: list[str]) -> pd.DataFrame:
        """For each group of `reviews`, a row for every aspect and polarity, mentioned or not."""
        totals = reviews.groupby(keys, observed=True).size().rename("total").reset_index()
        labels = pd.MultiIndex.from_product(
            [self.findings.rulebook.aspects, ["negative", "positive"]], names=LABEL
        )
        said = reviews[["review", *keys]].merge(self._labels)
        counts = said.groupby(keys + LABEL, observed=True).size().rename("reviews").reset_index()
        table = totals.merge(labels.to_frame(index=False), how="cross").merge(counts, how="left")
        table["reviews"] = table["reviews"].fillna(0).astype(int)
        return table.join(shares(table["reviews"], table["total"]))


def _spread(frame: pd.DataFrame, columns: list[str]) -> pd.DataFrame:
    """Repeat the rows with `ALL` in each categorical column, so that one groupby gives the totals too."""
    for column in columns:
        values = frame[column].cat.add_categories(ALL)
        everything = pd.Series(ALL, index=frame.index, dtype=values.dtype)
        own = frame.assign(**{column: values})[values.notna()]
        frame = pd.concat([frame.assign(**{column: everything}), own], ignore_index=True)
    return frame
