"""Errors that a user can mend. The command line prints them without a traceback."""


class ItvensesError(Exception):
    """The message names the cause and, where there is one, the remedy."""


class InputError(ItvensesError):
    """A table of reviews or labels cannot be read, or a result cannot be written."""


class RuleError(ItvensesError):
    """A lexicon or sieve file is wrong. The message has one `file:line: cause` a line."""


class ModelError(ItvensesError):
    """The spaCy model is missing or unusable."""
