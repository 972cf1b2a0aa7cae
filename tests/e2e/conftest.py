"""Each test gets a newly booted Home Assistant, once for each supported version."""

import pytest

from demo.server import VERSIONS
from demo.simulation import simulate


@pytest.fixture(params=VERSIONS)
def ha_version(request):
    return request.param


@pytest.fixture
async def simulation(ha_version, tmp_path, socket_enabled):  # noqa: ARG001
    folder = tmp_path / "config"
    try:
        async with simulate(folder, ha_version) as running:
            yield running
    finally:
        # Pytest shows this only when the test fails.
        print((folder / "console.log").read_text(errors="replace"))  # noqa: T201


@pytest.fixture
def client(simulation):
    return simulation.client


@pytest.fixture
def house(simulation):
    return simulation.house


@pytest.fixture
def daughter(simulation):
    return simulation.phones["daughter"]


@pytest.fixture
def neighbour(simulation):
    return simulation.phones["neighbour"]
