"""Reads Italian hotel reviews and says what guests praise or criticise, and why. Start with `Analyzer`."""

from importlib import import_module
from typing import TYPE_CHECKING

from itvenses.records.errors import InputError, ItvensesError, ModelError, RuleError
from itvenses.records.opinions import Analysis, Opinion, Passage, Span

__all__ = [
    "Analysis", "Analyzer", "InputError", "ItvensesError", "ModelError", "Opinion", "Passage",
    "RuleError", "Span",
]  # fmt: skip

if TYPE_CHECKING:
    from itvenses.tables.analyzer import Analyzer
else:
    # Imported when first asked for, so that the command line starts quickly.
    def __getattr__(name: str) -> object:
        if name != "Analyzer":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return import_module("itvenses.tables.analyzer").Analyzer

    def __dir__() -> list[str]:
        return __all__
