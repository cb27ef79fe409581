import pytest

from tests.editor.bench import bench  # noqa: F401


@pytest.fixture
def designer(window, desktop, monkeypatch):
    from tests.editor.driving import Designer

    designer = Designer(window, desktop, monkeypatch.setattr)
    yield designer
    designer.close()
