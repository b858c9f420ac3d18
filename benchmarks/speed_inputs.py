"""Inputs for speed.py: text that no cache has seen, and an overlay that makes the rules ten times as many."""

import csv
import random
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import yaml

from itvenses.rules import load_rulebook
from itvenses.tables.gold import read_gold

ROOT = Path(__file__).resolve().parents[1]
TRAIN = ROOT.parent / "shared" / "data" / "absita" / "train.csv"
TYPO_SHARE = 0.01  # so that the vocabulary keeps growing, as a real one does
REVIEW_WORDS = 100
WORDS_A_FILE = 20_000


def sentences(seed: int) -> Iterator[str]:
    """Endless and never repeated: the start of one training sentence, and the end of another."""
    chance = random.Random(seed)
    sources = [sentence.text.split() for sentence in read_gold(TRAIN)]
    seen: set[int] = set()
    while True:
        first, second = chance.choice(sources), chance.choice(sources)
        words = first[: (len(first) + 1) // 2] + second[len(second) // 2 :]
        text = " ".join(_mistyped(word, chance) if chance.random() < TYPO_SHARE else word for word in words)
        key = hash(re.sub(r"\W", "", text.lower()))
        if key not in seen:
            seen.add(key)
            yield text


def _mistyped(word: str, chance: random.Random) -> str:
    at = chance.randrange(len(word))
    return word[:at] + chance.choice("abcdefghilmnoprstuvz") + word[at:]


def reviews(texts: list[str]) -> Iterator[str]:
    """The same sentences, joined into reviews of about 100 words."""
    review: list[str] = []
    for text in texts:
        review += f"{text.rstrip('. ')}.".split()
        if len(review) >= REVIEW_WORDS:
            yield " ".join(review)
            review = []


def write_csv(path: Path, texts: Iterator[str], count: int | None = None) -> Path:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["id", "text"])
        writer.writerows(enumerate(islice(texts, count)))
    return path


def write_tenfold_overlay(folder: Path, texts: list[str]) -> Path:
    """Nine more entries for each shipped one, of invented words, and nine more rules for each shipped one.

    Like a user's, each new rule is anchored on a word, drawn from the text so that the rule is tried.
    """
    chance, rulebook = random.Random(0), load_rulebook()
    syllables = [consonant + vowel for consonant in "bdfglmnprstvz" for vowel in "aeiou"]
    invented = sorted(
        {"".join(chance.choices(syllables, k=5)) for _ in range(9 * len(rulebook.lexicon.entries))}
    )
    files: dict[str, object] = {"overlay.yaml": {"format": 1}}
    for start in range(0, len(invented), WORDS_A_FILE):
        words = invented[start : start + WORDS_A_FILE]
        files[f"lexicons/{start}.yaml"] = {
            "targets": [{"aspect": "comfort", "words": words[::2]}],
            "opinions": [{"polarity": "negative", "words": words[1::2]}],
        }
    vocabulary = sorted({word for text in texts[:5000] for word in re.findall(r"[a-z]{3,40}", text)})
    rules = [
        {
            "id": f"extra-{number}",
            "why": "Benchmark.",
            "match": {"word": word},
            "find": {"thing": {"via": "clause", "aspect": "any"}},
            "do": {"thing": {"mark": "seen"}},
            "examples": {word: []},
        }
        for number, word in enumerate(chance.sample(vocabulary, 9 * len(rulebook.rules)))
    ]
    files["sieves/extra.yaml"] = {"rules": rules}
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(yaml.safe_dump(content), encoding="utf-8")
    return folder
