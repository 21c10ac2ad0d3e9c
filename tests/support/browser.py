"""A real Chromium with no window, for pages that are served on this computer."""

import os
import shutil
import socket
import time
from contextlib import contextmanager

import pytest

needs_chromium = pytest.mark.skipif(
    not (shutil.which("chromium") and shutil.which("chromedriver")),
    reason="needs the programs chromium and chromedriver",
)
# Browsers trust localhost as if it were secure. This name is on loopback too, and is not trusted.
OTHER_NAME = "laptop.test"
_FLAGS = (
    "--headless",
    "--disable-gpu",
    "--disable-dev-shm-usage",
    "--no-first-run",
    # These keep its traffic on this computer.
    "--no-proxy-server",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    f"--host-resolver-rules=MAP {OTHER_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)


@contextmanager
def chromium(width=640, height=480):
    """Give Selenium's driver of a new browser. It takes a second to start, so share it."""
    webdriver = pytest.importorskip("selenium.webdriver")
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    for flag in (*_FLAGS, f"--window-size={width},{height}"):
        options.add_argument(flag)
    if hasattr(os, "geteuid") and os.geteuid() == 0:  # Chromium has no sandbox for root.
        options.add_argument("--no-sandbox")
    # Naming the driver stops Selenium from downloading one.
    service = webdriver.ChromeService(shutil.which("chromedriver"))
    with webdriver.Chrome(options, service) as driver:
        yield driver


def complaints(driver):
    """List the script errors and breaches of a page's policy since this was last asked."""
    return [entry["message"] for entry in driver.get_log("browser") if entry["source"] != "network"]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, seconds=30):
    """Ask again and again until the answer is true, and return it."""
    began = time.monotonic()
    while not (answer := condition()):
        waited = time.monotonic() - began
        assert waited < seconds, "It never happened"
        time.sleep(0.02 if waited < 0.1 else 0.1)  # Asking a browser takes the others' time.
    return answer
