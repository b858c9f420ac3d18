"""Dask's workers in place of local processes. Dask itself sends a dead worker's chunks to another."""

import logging
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from typing import Any

from itvenses.records.errors import ItvensesError
from itvenses.tables.worker import Crew, analyze_chunk

_CONNECT_SECONDS = 10


@contextmanager
def cluster_pool(address: str, setup: bytes) -> Iterator[Crew]:
    try:
        import distributed
    except ImportError as error:
        raise ItvensesError("--scheduler needs Dask. Install the extra: pip install '.[cluster]'") from error
    dask: Any = distributed  # it is only partly typed
    try:
        client = dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ItvensesError(f"No Dask scheduler answers at {address}: {error}") from error
    try:
        if not client.nthreads():
            logging.getLogger(__name__).warning(
                "The scheduler at %s has no workers. Waiting for one.", address
            )
        executor = client.get_executor(pure=False)
        yield Crew(
            lambda reviews: executor.submit(analyze_chunk, setup, reviews).result,
            lambda: max(1, len(client.nthreads())),  # workers come and go
        )
    except (dask.KilledWorker, dask.comm.CommClosedError, CancelledError, ImportError, RuntimeError) as error:
        raise ItvensesError(
            f"The cluster at {address} failed: {error!r}\n"
            "Its scheduler and workers must stay up, and have the same version of itvenses installed."
        ) from error
    finally:
        # A client that has lost its scheduler logs a traceback on closing, which adds nothing to our message.
        log = logging.getLogger("distributed.client")
        log.disabled, was_disabled = True, log.disabled
        client.close()
        log.disabled = was_disabled
