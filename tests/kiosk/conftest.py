import pytest


@pytest.fixture(autouse=True)
def enable_event_loop_debug():
    """Leave it off. Recording a stack for each of Playwright's futures is slow."""
