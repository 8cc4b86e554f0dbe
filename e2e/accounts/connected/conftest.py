"""In this folder, the server has mail, push and a sign-in provider."""

import pytest

from e2e.accounts.connected.peers import Peers
from e2e.conftest import place
from e2e.server import Server


@pytest.fixture
def peers(monkeypatch):
    monkeypatch.setenv("AUTHLIB_INSECURE_TRANSPORT", "1")
    with Peers() as running:
        yield running


@pytest.fixture
def server(request, tmp_path, peers):
    running = Server(*place(request.param, tmp_path / "data"), *peers.flags, port=peers.port, variables=peers.variables)
    yield running
    assert running.stop() == 0
