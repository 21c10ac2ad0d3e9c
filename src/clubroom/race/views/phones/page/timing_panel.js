/** @file The top of the finish's and a checkpoint's screens: the clock, a list, and Undo. */

import { button, element, fill } from "./dom.js";

const UNDONE_SHOWN_MS = 4000;

export class TimingPanel {
  /**
   * @param {import("./recent.js").RecentActions} recent
   * @param {() => void} redraw
   */
  constructor(recent, redraw) {
    this.recent = recent;
    this.clock = recent.connection.clock;
    this.time = element("strong", "");
    this.uncertainty = element("span", "uncertainty");
    this.list = element("div", "latest");
    this.undone = { label: "", until: 0 };
    this.undoKey = button("Undo", "word", () => {
      const label = recent.undo()?.label ?? "";
      this.undone = { label, until: performance.now() + UNDONE_SHOWN_MS };
      redraw();
    });
    const reading = element("div", "reading", this.time, this.uncertainty);
    this.element = element(
      "div",
      "panel",
      element("div", "clock", reading, this.undoKey),
      this.list,
    );
  }

  /** @param {string} text */
  showTime(text) {
    const now = this.clock.now();
    this.time.textContent = text;
    this.uncertainty.textContent =
      now && this.clock.isMeasured
        ? `Clock ±${(Math.ceil(now.uncertainty / 10) / 100).toFixed(2)} s`
        : "Clock not checked yet";
  }

  /**
   * @param {HTMLElement[]} rows The latest is first.
   * @param {string} hint What to show if there are none.
   */
  showRows(rows, hint) {
    const isFresh = performance.now() < this.undone.until;
    const undone = isFresh ? [element("p", "row undone", `Undone: ${this.undone.label}`)] : [];
    fill(this.list, [...undone, ...(rows.length > 0 ? rows : [element("p", "hint", hint)])]);
    this.undoKey.disabled = this.recent.all().length === 0;
  }
}

/**
 * Write a length of time as 1:02:03.
 * @param {number} milliseconds
 */
export function duration(milliseconds) {
  const seconds = Math.floor(Math.abs(milliseconds) / 1000);
  const [minute, second] = [Math.floor(seconds / 60) % 60, seconds % 60].map((each) =>
    String(each).padStart(2, "0"),
  );
  return `${milliseconds < 0 ? "−" : ""}${Math.floor(seconds / 3600)}:${minute}:${second}`;
}

/**
 * Write a moment as the time of day in the phone's time zone.
 * @param {number} moment
 */
export function timeOfDay(moment) {
  return new Date(moment).toLocaleTimeString("en-GB");
}

/** Write the time by the phone's own clock, which is all there is before the race's is measured. */
export function phoneTime() {
  return `${timeOfDay(Date.now())} (phone)`;
}
