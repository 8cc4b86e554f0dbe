import os
from contextlib import ExitStack

import pytest

from e2e.app import PHONE
from e2e.engines.app import App
from e2e.engines.browsers import ENGINES, launch
from e2e.engines.relay import Relay

os.environ |= {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true", "no_proxy": "127.0.0.1"}


@pytest.fixture(params=ENGINES)
def open_app(request, server, tmp_path_factory):
    """Opens Swot in a fresh browser. An error from a script, in the console or from the server fails the test."""
    apps = []
    with ExitStack() as running:
        relay = running.enter_context(Relay(server))

        def open_device(size=PHONE):
            browser = running.enter_context(launch(request.param, tmp_path_factory.mktemp("home")))
            apps.append(App(browser, relay.url, request.param, size))
            return apps[-1]

        yield open_device
        assert relay.faults + [fault for app in apps for fault in app.faults()] == []
