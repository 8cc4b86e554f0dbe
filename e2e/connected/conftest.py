"""In this folder, the server has mail, push and a sign-in provider."""

import pytest

from e2e.conftest import postgres_database
from e2e.connected.peers import Peers
from e2e.server import Server


@pytest.fixture
def peers(monkeypatch):
    monkeypatch.setenv("AUTHLIB_INSECURE_TRANSPORT", "1")
    with Peers() as running:
        yield running


@pytest.fixture
def server(request, tmp_path, peers):
    place = ["--data", str(tmp_path / "data")] if request.param == "sqlite" else ["--database", postgres_database()]
    running = Server(*place, *peers.flags, port=peers.port, variables=peers.variables)
    yield running
    assert running.stop() == 0
