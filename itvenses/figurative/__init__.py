"""The optional extra: figurative language, and word meanings that shift. The analysis never imports it."""

from importlib.util import find_spec

from itvenses.records.errors import ItvensesError

PACKAGES = ("gensim", "matplotlib", "safetensors", "torch", "tqdm", "transformers")


def require_extra() -> None:
    if missing := [package for package in PACKAGES if find_spec(package) is None]:
        raise ItvensesError(
            f"This command needs the figurative extra ({', '.join(missing)} not found). "
            'In your clone of ItVENSES, run: pip install ".[figurative]"'
        )
