/** @file A checkpoint's screen: a pad that records who passed, and who dropped out. */

import { button, element } from "./dom.js";
import { NumberPad } from "./pad.js";
import { RecentActions } from "./recent.js";
import { phoneTime, timeOfDay, TimingPanel } from "./timing_panel.js";

const MOST_ROWS = 10;

export class CheckpointScreen {
  /** @param {import("./connection.js").Connection} connection */
  constructor(connection) {
    this.connection = connection;
    this.recent = new RecentActions(connection);
    this.panel = new TimingPanel(this.recent, () => this.redraw());
    /** @type {Map<string, string>} Who wears each number, so that a slip is seen. */
    this.names = new Map();
    const dropOut = button("Drop-out", "word danger", () => this.dropOut());
    this.pad = new NumberPad("Passed", (touch) => this.pass(touch), dropOut);
    this.element = element("div", "timing checkpoint", this.panel.element, this.pad.element);
    connection.addEventListener("contact", () => this.findNames());
  }

  /** @param {Event} touch */
  pass(touch) {
    const number = this.pad.take();
    // If it is refused or can't be sent, the desk will need its time.
    const now = this.connection.clock.now();
    const label = `${number} at ${now ? timeOfDay(now.moment) : phoneTime()}`;
    if (number) this.recent.submit({ kind: "passing", number }, label, touch);
    this.redraw();
  }

  dropOut() {
    const number = this.pad.take();
    if (number) this.recent.submit({ kind: "drop-out", number }, `${number} dropped out`);
    this.redraw();
  }

  latest() {
    return this.recent.all().slice(-MOST_ROWS).reverse();
  }

  async findNames() {
    for (const { number } of this.latest()) {
      if (!number || this.names.has(number)) continue;
      this.names.set(number, "");
      try {
        /** @type {{runners: {number: string, name: string}[]}} */
        const { runners } = await this.connection.laptop.get(`runners?q=${number}`);
        const plain = number.replace(/^([A-Z]*)0+(?=\d)/, "$1");
        this.names.set(
          number,
          runners.find((each) => each.number === plain)?.name ?? "Not entered",
        );
      } catch {
        this.names.delete(number);
        return;
      }
      this.redraw();
    }
  }

  tick() {
    const now = this.connection.clock.now();
    this.panel.showTime(now ? timeOfDay(now.moment) : "––:––:––");
  }

  redraw() {
    const waiting = new Set(this.connection.outbox.waiting().map((each) => each.id));
    const rows = this.latest().map(({ id, label, number, isRefused }) => {
      const name = element("span", "wide", this.names.get(number ?? "") ?? "");
      const row = element("p", "row", element("b", "", label), name);
      if (waiting.has(id)) row.append(element("span", "tag", "waiting"));
      if (isRefused) row.append(element("span", "tag", "refused"));
      return row;
    });
    this.panel.showRows(rows, "Type each runner’s number, and press Passed as they go by.");
  }
}
