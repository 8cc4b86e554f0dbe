"""Starts a driver on loopback, and a browser through it. Selenium is only its client, so it fetches nothing."""

import os
import socket
import subprocess
from contextlib import contextmanager

from selenium.webdriver import FirefoxOptions, Remote, WebKitGTKOptions
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.file_detector import UselessFileDetector
from selenium.webdriver.remote.remote_connection import RemoteConnection
from selenium.webdriver.support.wait import WebDriverWait

from e2e.conftest import midday_zone
from e2e.server import ROOT

# geckodriver switches off updates, telemetry and most else. With no look-ups, what is left reaches nobody.
FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "browser.region.network.url": "",
    "datareporting.policy.dataSubmissionEnabled": False,
    "intl.accept_languages": "en-GB",
    "ui.prefersReducedMotion": 1,
}


def firefox(port):
    options = FirefoxOptions()
    options.binary_location = "/usr/bin/firefox-esr"
    options.add_argument("-headless")
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    return [ROOT / ".build/tools/gecko/bin/geckodriver", f"--port={port}", "--websocket-port=0"], options


def webkit(port):
    """Its browser has no services of its own to call."""
    return ["WebKitWebDriver", f"--port={port}"], WebKitGTKOptions()


ENGINES = {"firefox": firefox, "webkit": webkit}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as holder:
        return holder.getsockname()[1]


@contextmanager
def launch(engine, home):
    port = free_port()
    command, options = ENGINES[engine](port)
    command.append("--host=127.0.0.1")
    variables = {name: os.environ[name] for name in ("PATH", "DISPLAY", "XAUTHORITY") if name in os.environ}
    variables |= {
        "HOME": str(home),
        "TZ": midday_zone(),
        "NO_AT_BRIDGE": "1",
        "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1",
        # Xvfb has no graphics card, and painting without one is far cheaper than imitating one.
        "WEBKIT_DISABLE_DMABUF_RENDERER": "1",
    }
    with subprocess.Popen(command, env=variables) as driver:
        try:
            listens = WebDriverWait(None, 20, 0.05, [ConnectionRefusedError])
            listens.until(lambda _: socket.create_connection(("127.0.0.1", port))).close()
            connection = RemoteConnection(client_config=ClientConfig(f"http://127.0.0.1:{port}", timeout=40))
            with Remote(connection, options=options, file_detector=UselessFileDetector()) as browser:
                yield browser
        finally:
            driver.terminate()
