from pathlib import Path

import pytest

from itvenses import Analyzer

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(scope="session")
def analyzer():
    return Analyzer()


@pytest.fixture(scope="session")
def absita():
    folder = SHARED / "data" / "absita"
    if not folder.is_dir():
        pytest.skip("the ABSITA corpus is not in ../shared/data/absita")
    return folder
