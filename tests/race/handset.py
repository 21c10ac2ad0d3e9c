"""A Chromium that acts as a phone, and the laptop that serves it."""

from selenium.webdriver import Keys

from tests.support.browser import OTHER_NAME, free_port, wait_until
from tests.support.system import start_clubroom

# Lets a test set the phone's clock, and stop its steady clock as sleep does.
_FAULTY_CLOCKS = """
    window.clocks = {wallError: -7 * 3600e3, slept: 0};
    const [wall, steady] = [Date.now, performance.now.bind(performance)];
    Date.now = () => wall() + clocks.wallError;
    performance.now = () => steady() - clocks.slept;
"""
_MIDDLE_OF_BUTTON = """
    const button = [...document.querySelectorAll("button")].find(
        (each) => each.innerText === arguments[0] && each.offsetParent);
    button?.scrollIntoView({block: "nearest"});
    const box = button?.getBoundingClientRect();
    return box && {x: box.x + box.width / 2, y: box.y + box.height / 2};
"""


class ServingLaptop:
    """`race serve` on loopback, which comes back at the same port when it is started again."""

    def __init__(self, desk):
        self.desk, self.port = desk, free_port()

    def start(self):
        serve = ["serve", "--host", "127.0.0.1", "--port", self.port, "--also-host", OTHER_NAME]
        self._process = start_clubroom("race", "--db", self.desk.location, *serve)
        assert "http://" in self._process.stdout.readline()

    def kill(self):
        self._process.kill()
        self._process.communicate()

    def code(self, title):
        return next(each for each in self.desk.phone_access.codes() if title in each.title)

    def link(self, title):
        return f"http://{OTHER_NAME}:{self.port}/phone#{self.code(title).secret}"


class Handset:
    """A touch screen 320 pixels wide, whose clock is seven hours slow."""

    def __init__(self, driver):
        self.driver, self.run = driver, driver.execute_script
        self._command = driver.execute_cdp_cmd
        self.resize(320, 480)
        self._command("Emulation.setTouchEmulationEnabled", {"enabled": True})
        self._command("Network.enable", {})
        self._command("Page.addScriptToEvaluateOnNewDocument", {"source": _FAULTY_CLOCKS})

    def resize(self, width, height):
        screen = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": True}
        self._command("Emulation.setDeviceMetricsOverride", screen)

    def scan(self, link, name=None):
        self.driver.get(link)
        if name:
            self.type("input", name)
            self.touch("Start")
            self.sees("All sent")

    def set_signal(self, is_on):
        speed = {"latency": 0, "downloadThroughput": -1, "uploadThroughput": -1}
        self._command("Network.emulateNetworkConditions", {"offline": not is_on, **speed})

    def block(self, *addresses):
        self._command("Network.setBlockedURLs", {"urls": addresses})

    def touch(self, *labels):
        for label in labels:
            middle = wait_until(lambda label=label: self.run(_MIDDLE_OF_BUTTON, label))
            for kind, points in (("touchStart", [middle]), ("touchEnd", [])):
                self._command("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def type(self, selector, text):
        box = wait_until(lambda: self.driver.find_elements("css selector", selector))[0]
        if box.tag_name == "input":
            box.clear()
        box.send_keys(text)

    def paste(self, selector):
        self.driver.find_element("css selector", selector).send_keys(Keys.CONTROL, "v")

    def text(self):
        return self.run("return document.body.innerText")

    def sees(self, *phrases):
        try:
            wait_until(lambda: all(each in self.text() for each in phrases))
        except AssertionError:
            raise AssertionError(f"{phrases} are not all in {self.text()!r}") from None

    def stored(self):
        return self.run("return JSON.stringify(localStorage)")
