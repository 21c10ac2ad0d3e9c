/** @file The check-in screen: find a runner, see their number and shirt, and check them in. */

import { button, element, fill } from "./dom.js";
import { Search } from "./search.js";

/**
 * @typedef {object} Runner
 * @property {string} number
 * @property {string} name
 * @property {string | null} event
 * @property {string | null} shirt
 * @property {boolean} isCheckedIn
 */

const RACE_NUMBER = /^[a-z]{0,5}\d{1,9}$/i;

export class CheckInScreen {
  /** @param {import("./connection.js").Connection} connection */
  constructor(connection) {
    this.connection = connection;
    /** @type {Search<{runners: Runner[], more: boolean}>} */
    this.search = new Search(connection, "runners", "Name or number", () => this.redraw());
    this.list = element("div", "scrolling");
    this.element = element("div", "finding", this.search.box, this.list);
    connection.onResult = ({ status }, { number, isHere }) =>
      this.search.amend(({ runners }) => {
        const runner = runners.find((each) => each.number === number);
        if (runner && status === "done") runner.isCheckedIn = Boolean(isHere);
      });
  }

  redraw() {
    fill(this.list, this.contents());
  }

  contents() {
    const { text, answer, isCutOff } = this.search;
    if (!text) return [element("p", "hint", "Type part of a runner’s name, or their number.")];
    if (answer) {
      /** @type {HTMLElement[]} */
      const cards = answer.runners.map((runner) => this.card(runner));
      if (answer.more) cards.push(element("p", "hint", "There are more. Type more of the name."));
      return cards.length > 0 ? cards : [element("p", "hint", `No runner matches “${text}”.`)];
    }
    if (!isCutOff) return [element("p", "hint", "Looking…")];
    const hint = element("p", "hint", "Names can’t be looked up just now. A number still works.");
    const unseen = { number: text.toUpperCase(), name: "", event: null, shirt: null };
    return RACE_NUMBER.test(text) ? [this.card({ ...unseen, isCheckedIn: false }), hint] : [hint];
  }

  /** @param {Runner} runner */
  card({ number, name, event, shirt, isCheckedIn }) {
    const waiting = this.connection.outbox
      .waiting()
      .filter((each) => each.action.number === number);
    const isHere = waiting.length > 0 ? waiting[waiting.length - 1].action.isHere : isCheckedIn;
    const change = () => {
      const label = isHere ? `Undo: check in ${number}` : `Check in ${number}`;
      this.connection.submit({ kind: "check-in", number, isHere: !isHere }, label);
    };
    const who = element("div", "", element("p", "", event ?? ""));
    if (shirt) who.append(element("p", "shirt", "Shirt ", element("b", "", shirt)));
    const state = element("b", "wide", waiting.length > 0 ? "Checked in, to send" : "✓ Checked in");
    return element(
      "div",
      isHere ? "card done" : "card",
      element("h3", "", name),
      element("div", "runner", element("b", "bib", number), who),
      isHere
        ? element("div", "state", state, button("Undo", "", change))
        : button("Check in", "go", change),
    );
  }
}
