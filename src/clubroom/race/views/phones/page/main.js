/** @file Finds out which job a phone's code is for, and wires that job's screen together. */

import { CheckInScreen } from "./check_in.js";
import { CheckpointScreen } from "./checkpoint.js";
import { RaceClock } from "./clock.js";
import { Connection } from "./connection.js";
import { byId, element } from "./dom.js";
import { EntryScreen } from "./enter.js";
import { FinishScreen } from "./finish.js";
import { Laptop } from "./laptop.js";
import { allWaiting, movePost, Outbox } from "./outbox.js";
import { ShiftsScreen } from "./shifts.js";
import { StatusBar } from "./status.js";
import { PhoneStorage, randomId } from "./storage.js";

/** @typedef {{element: HTMLElement, redraw(): void, tick?(): void}} JobScreen */
/**
 * @typedef {object} Welcome The laptop's answer to a code.
 * @property {string} race
 * @property {string} raceId
 * @property {keyof typeof JOBS} job
 * @property {string | null} checkpoint
 * @property {string[]} [formerNames] What the checkpoint was called before it was renamed.
 */

const JOBS = {
  finish: { title: "Finish", Screen: FinishScreen, asksName: true },
  checkpoint: { title: "Checkpoint", Screen: CheckpointScreen, asksName: true },
  "check-in": { title: "Check-in", Screen: CheckInScreen, asksName: true },
  enter: { title: "Enter on the day", Screen: EntryScreen, asksName: false },
  shifts: { title: "My shifts", Screen: ShiftsScreen, asksName: false },
};
const TICK_MS = 100;
const RETRY_MS = 3000;

/** The whole page. It changes job without a reload, which would fail with no signal. */
class PhonePage {
  constructor() {
    this.storage = new PhoneStorage();
    this.phoneId = this.storage.read("phone") ?? randomId();
    this.storage.write("phone", this.phoneId);
    this.status = new StatusBar(this.storage, this.phoneId);
    /** @type {Laptop | null} */
    this.laptop = null;
    /** @type {Connection | null} */
    this.connection = null;
    /** @type {JobScreen | null} */
    this.screen = null;
  }

  /** Take up the code that was just scanned, or else this tab's, or else the phone's latest. */
  open() {
    const scanned = location.hash.match(/^#([\w-]+)$/)?.[1];
    const code = scanned ?? history.state?.code ?? this.storage.read("code");
    // Out of the address bar, the code can't be read over a shoulder or shared by mistake.
    history.replaceState({ code }, "", location.pathname);
    this.connection?.close();
    this.connection = this.status.connection = this.screen = null;
    this.laptop = code ? new Laptop(code, this.phoneId) : null;
    if (this.laptop) this.join(this.laptop, code);
    else this.showMessage("Scan your job’s code", "The QR codes are at the race’s desk.");
  }

  /**
   * @param {Laptop} laptop
   * @param {string} code
   */
  async join(laptop, code) {
    // With a code that has worked before, work starts at once, whatever the laptop says now.
    /** @type {Welcome | null} */
    const known = this.storage.read(`welcome.${code}`);
    if (known) this.begin(laptop, known);
    else this.showMessage("Connecting…", "Stay on the race’s Wi-Fi.");
    const welcome = await this.sayHello(laptop, !known);
    if (!welcome) return;
    this.storage.write("code", code);
    if (known && known.checkpoint === welcome.checkpoint) return;
    if (known) movePost(this.storage, postOf(known).key, postOf(welcome));
    for (const checkpoint of welcome.formerNames ?? []) {
      movePost(this.storage, postOf({ ...welcome, checkpoint }).key, postOf(welcome));
    }
    this.storage.write(`welcome.${code}`, welcome);
    this.begin(laptop, welcome);
  }

  /**
   * Keep trying until the laptop answers, or another code is scanned.
   * @param {Laptop} laptop
   * @param {boolean} showsRefusal
   * @returns {Promise<Welcome | null>}
   */
  async sayHello(laptop, showsRefusal) {
    while (laptop === this.laptop) {
      try {
        const welcome = await laptop.post("hello", { name: this.storage.read("name") ?? "" });
        return laptop === this.laptop ? welcome : null;
      } catch (error) {
        const { status, message } = /** @type {import("./laptop.js").RequestFailed} */ (error);
        const isShown = showsRefusal && laptop === this.laptop;
        if (status >= 400 && status < 500) {
          if (isShown) this.showMessage("Can’t start", message);
          return null;
        }
        if (isShown && status >= 500) {
          this.showMessage("Connecting…", `${message} If this lasts, tell the desk.`);
        }
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
    return null;
  }

  /**
   * @param {Laptop} laptop
   * @param {Welcome} welcome
   */
  begin(laptop, welcome) {
    this.connection?.close();
    const { race, raceId, job, checkpoint } = welcome;
    const title = checkpoint ?? JOBS[job].title;
    byId("job").textContent = document.title = title;
    byId("race").textContent = race;
    if (JOBS[job].asksName && !this.storage.read("name")) {
      this.askName(() => {
        this.sayHello(laptop, false);
        this.begin(laptop, welcome);
      });
      return;
    }
    const clock = new RaceClock(this.storage, raceId);
    const outbox = new Outbox(this.storage, postOf(welcome), clock);
    const connection = new Connection(laptop, outbox, clock);
    this.connection = this.status.connection = connection;
    this.screen = new JOBS[job].Screen(connection);
    byId("screen").replaceChildren(this.screen.element);
    connection.addEventListener("change", () => this.redraw());
    connection.run();
    this.redraw();
  }

  /** @param {() => void} goOn */
  askName(goOn) {
    const box = Object.assign(element("input", ""), { required: true, maxLength: 40 });
    box.pattern = ".*\\S.*";
    const form = element(
      "form",
      "scrolling",
      element("label", "", "Your name, for the desk’s list of phones", box),
      element("button", "go", "Start"),
      element("p", "hint", "Turn off auto-lock. With no signal, carry on, and don’t reload."),
    );
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.storage.write("name", box.value.trim());
      goOn();
    });
    byId("screen").replaceChildren(form);
  }

  /**
   * @param {string} heading
   * @param {string} text
   */
  showMessage(heading, text) {
    const message = element("div", "message", element("h2", "", heading), element("p", "", text));
    byId("screen").replaceChildren(message);
    this.redraw();
  }

  redraw() {
    this.status.refresh();
    this.screen?.redraw();
  }
}

/**
 * @param {Welcome} welcome
 * @returns {import("./outbox.js").Post}
 */
function postOf({ race, raceId, job, checkpoint }) {
  const title = `${checkpoint ?? JOBS[job].title}, ${race}`;
  return { key: JSON.stringify([raceId, job, checkpoint]), title };
}

const page = new PhonePage();
page.open();
setInterval(() => page.screen?.tick?.(), TICK_MS);
addEventListener("hashchange", () => page.open());
addEventListener("storage", () => page.redraw());
addEventListener("online", () => page.connection?.hurry());
document.addEventListener("visibilitychange", () => page.connection?.hurry());
addEventListener("beforeunload", (event) => {
  const wouldLose = page.storage.isFailing && allWaiting(page.storage).length > 0;
  const couldNotReturn = page.connection?.failure?.status === 0;
  if (wouldLose || couldNotReturn) event.preventDefault();
});
