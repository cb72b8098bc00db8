"""`exdate serve` in a process of its own, and headless Chromium to look at it."""

import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import httpx
from playwright.sync_api import sync_playwright

TOKEN = "a-token-for-trials-only"
_QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
_QUIET += ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


@contextmanager
def serving(*flags):
    """Yields its URL."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "exdate", "serve", "--port", port, "--token", f"reviewer:{TOKEN}", *flags]
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL) as server:
        try:
            while server.poll() is None:
                with suppress(httpx.TransportError):
                    httpx.get(f"http://127.0.0.1:{port}/sign-in")
                    break
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.terminate()


def sign_in(tab):
    tab.get_by_label("Token").fill(TOKEN)
    tab.keyboard.press("Enter")


@contextmanager
def browsing(chromium, url):
    """Yields a tab that is signed in."""
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=chromium, args=_QUIET) as browser:
        tab = browser.new_page(base_url=url, viewport={"width": 1280, "height": 860})
        tab.goto("/sign-in")
        sign_in(tab)
        tab.wait_for_url("**/review")
        yield tab
