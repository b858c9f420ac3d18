"""Load, validate and compile the lexicons and sieves, with the user's overlay."""

from itvenses.rules.loading import load_rulebook
from itvenses.rules.rulebook import Rulebook

__all__ = ["Rulebook", "load_rulebook"]
