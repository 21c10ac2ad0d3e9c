/** @file The finish line's screen: a button that takes a time, a pad for numbers, and undo. */

import { element, instantButton } from "./dom.js";
import { NumberPad } from "./pad.js";
import { RecentActions } from "./recent.js";
import { duration, phoneTime, timeOfDay, TimingPanel } from "./timing_panel.js";

/**
 * @typedef {object} Row
 * @property {number} place
 * @property {string | null} time
 * @property {string | null} number
 * @property {string | null} name
 * @property {string | null} flag
 */
/** @typedef {{gun: number | null, rows: Row[], warning: string | null}} Line */

const MOST_ROWS = 10;

export class FinishScreen {
  /** @param {import("./connection.js").Connection} connection */
  constructor(connection) {
    this.connection = connection;
    this.recent = new RecentActions(connection);
    this.panel = new TimingPanel(this.recent, () => this.redraw());
    /** @type {Line | null} */
    this.line = null;
    this.isReading = false;
    const unknown = instantButton("No bib", "word", (touch) => this.addNumber("?", touch));
    /** @type {NumberPad} */
    this.pad = new NumberPad("Add", (touch) => this.addNumber(this.pad.take(), touch), unknown);
    const takeTime = instantButton("Take time", "take-time", (touch) => this.takeTime(touch));
    this.warning = element("p", "notice");
    this.element = element("div", "timing", this.panel.element, takeTime, this.pad.element);
    this.panel.list.before(this.warning);
    connection.addEventListener("contact", () => this.readLine());
  }

  /** @param {Event} touch */
  takeTime(touch) {
    this.recent.submit({ kind: "tap" }, `Time ${this.timeTakenBy(touch)}`, touch);
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(30);
    this.redraw();
  }

  /**
   * @param {string} text
   * @param {Event} touch
   */
  addNumber(text, touch) {
    if (text) this.recent.submit({ kind: "number", text }, `Number ${text}`, touch);
    this.redraw();
  }

  async readLine() {
    if (this.isReading) return;
    this.isReading = true;
    // If this fails, the rows stay as they were, and the bar says why.
    this.line = await this.connection.laptop.get("finish").catch(() => this.line);
    this.isReading = false;
    this.redraw();
  }

  /**
   * Write the time of a touch, rounded up to a whole second as the results will have it.
   * @param {Event} touch
   */
  timeTakenBy(touch) {
    const time = this.connection.clock.now(touch);
    if (!time) return phoneTime();
    if (!this.line?.gun) return timeOfDay(time.moment);
    return duration(Math.ceil((Math.round(time.moment) - this.line.gun) / 1000) * 1000);
  }

  /** The time since the gun, or the time of day if no gun is known of. */
  clockText() {
    const now = this.connection.clock.now();
    if (!now) return null;
    return this.line?.gun ? duration(now.moment - this.line.gun) : timeOfDay(now.moment);
  }

  tick() {
    const isBeforeStart = this.line && !this.line.gun;
    this.panel.showTime(isBeforeStart ? "Not started" : (this.clockText() ?? "–:––:––"));
  }

  redraw() {
    const waiting = this.connection.outbox.waiting().slice(-MOST_ROWS).map(waitingRow);
    const rows = [...(this.line?.rows ?? []).map(lineRow), ...waiting].reverse();
    // The laptop's own wording would push Undo off a small screen.
    this.warning.textContent = this.line?.warning ? "Two are timing. Tell the desk." : "";
    this.panel.showRows(rows, "Take a time as each runner crosses. Add their numbers in order.");
  }
}

/** @param {import("./outbox.js").Stored} stored */
function waitingRow({ label }) {
  return element("p", "row", element("b", "wide", label), element("span", "tag", "waiting"));
}

/** @param {Row} row */
function lineRow({ place, time, number, name, flag }) {
  return element(
    "p",
    "row",
    element("span", "place", `${place}`),
    element("b", "", time ?? "no time"),
    element("b", "number", number ?? ""),
    flag && number
      ? element("span", "wide problem", flag)
      : element("span", "wide", name ?? (number ? "" : "no number yet")),
  );
}
