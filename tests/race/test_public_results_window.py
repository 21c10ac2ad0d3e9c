"""The public results in a real Chromium at a phone's size, with certificates that Qt paints."""

import logging
from contextlib import closing
from http.client import HTTPConnection
from threading import Thread

import pytest
from flask import Flask
from werkzeug.serving import make_server

from clubroom.race.cli.public_results import publishing
from clubroom.race.cli.wiring import desk_at
from clubroom.race.views.phones.public.live_results import LiveResults
from tests.race.helpers import enter, finish
from tests.race.morning import hold_the_morning
from tests.support.awkward import AWKWARD
from tests.support.browser import chromium, complaints, needs_chromium, wait_until
from tests.support.pdf import needs_pdf_reader, pages_of

PHONE = {"width": 320, "height": 568, "deviceScaleFactor": 2, "mobile": True}


@pytest.fixture
def port(qapp, desk, import_file, location, caplog):
    hold_the_morning(desk, import_file)
    caplog.set_level(logging.ERROR, "werkzeug")
    served = desk_at(location)
    with publishing(served, LiveResults(served.standings)) as blueprint:
        site = Flask(__name__)
        site.register_blueprint(blueprint)
        server = make_server("127.0.0.1", 0, site, threaded=True)
        thread = Thread(target=server.serve_forever)
        thread.start()
        yield server.port
        server.shutdown()
        thread.join()


@needs_pdf_reader
def test_a_finisher_gets_their_own_certificate(port, tmp_path):
    """R9"""
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("GET", "/results/certificate/3.pdf")
        (tmp_path / "own.pdf").write_bytes(connection.getresponse().read())
    (page,) = pages_of(tmp_path / "own.pdf")
    assert "Órla Finch" in page
    assert "3:40:00" in page


@needs_chromium
def test_a_spectator_searches_and_sees_a_finisher_arrive_after_a_lost_signal(desk, port):
    """R2"""
    enter(desk, AWKWARD, number=7, event="Marathon", club="W" * 60)
    with chromium() as phone:

        def names():
            return phone.execute_script(
                "return [...document.querySelectorAll('summary > span > bdi')]"
                ".map(name => name.textContent)"
            )

        def text():
            return phone.execute_script("return document.body.innerText")

        def set_offline(is_offline):
            phone.set_network_conditions(offline=is_offline, latency=0, throughput=-1)

        phone.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", PHONE)
        phone.get(f"http://127.0.0.1:{port}/")
        assert "2nd of 3 overall" not in text()
        phone.find_element("css selector", "#runner-2 summary").click()
        assert "2nd of 3 overall" in text()

        set_offline(True)
        phone.execute_script("document.dispatchEvent(new Event('visibilitychange'))")
        wait_until(lambda: "No signal" in text())
        finish(desk, 7, "3:50:00")
        set_offline(False)
        wait_until(lambda: AWKWARD in names())
        assert "No signal" not in text()
        assert "2nd of 4 overall" in text()  # The row that was being read has stayed open.
        assert phone.execute_script("return document.documentElement.scrollWidth") == 320

        phone.find_element("name", "q").send_keys("orla")
        wait_until(lambda: names() == ["Órla Finch"])
        assert "Certificate (PDF)" in text()
        phone.find_element("name", "event").send_keys("Half")
        wait_until(lambda: "Nobody matches" in text())
        assert complaints(phone) == []
