"""A setting for the processes that are ours alone. A host program's collector is left as it is."""

import gc


def collect_garbage_seldom() -> None:
    """By default Python walks the whole model and all the lexicons again every few chunks."""
    gc.set_threshold(50_000, 20, 20)
