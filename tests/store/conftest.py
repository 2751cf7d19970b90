import pytest

from tests.in_process import set_up_in_process  # noqa: F401


@pytest.fixture(autouse=True)
def quick_servers(set_up_in_process):  # noqa: F811
    pass
