import pytest
from hypothesis import HealthCheck, settings

from tests.support.command import command  # noqa: F401 (a fixture)
from tests.support.window import desktop, display, pytest_make_collect_report, window  # noqa: F401

settings.register_profile(
    "quick",
    max_examples=40,
    deadline=None,
    derandomize=True,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def own_user_folders(tmp_path_factory, monkeypatch):
    """No test sees the user's progress, settings or trust. The cache of compiled kernels is shared."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("PUZZLET_DATA_DIR", str(home / "data"))
    monkeypatch.setenv("PUZZLET_CONFIG_DIR", str(home / "config"))
