/** @file A volunteer's screen: find one's own shifts, and sign in to one. */

import { button, element, fill } from "./dom.js";
import { Search } from "./search.js";

/**
 * @typedef {object} Shift
 * @property {number} id
 * @property {string} type
 * @property {string} place
 * @property {string} date
 * @property {string} hours
 * @property {string | null} signedIn
 */
/** @typedef {{id: number, name: string, shifts: Shift[]}} Volunteer */

const DAY = new Intl.DateTimeFormat("en-GB", { weekday: "short", day: "numeric", month: "short" });

export class ShiftsScreen {
  /** @param {import("./connection.js").Connection} connection */
  constructor(connection) {
    this.connection = connection;
    /** @type {Search<{volunteers: Volunteer[], more: boolean}>} */
    this.search = new Search(connection, "shifts", "Your name", () => this.redraw());
    this.list = element("div", "scrolling");
    this.element = element("div", "finding", this.search.box, this.list);
    connection.onResult = ({ status }, action) =>
      this.search.amend(({ volunteers }) => {
        const volunteer = volunteers.find((each) => each.id === action.volunteer);
        const shift = volunteer?.shifts.find((each) => each.id === action.shift);
        if (shift && status === "done") shift.signedIn = shift.signedIn ?? "just now";
      });
  }

  redraw() {
    fill(this.list, this.contents());
  }

  contents() {
    const { text, answer, isCutOff } = this.search;
    if (!text) return [element("p", "hint", "Type your name to see your shifts and sign in.")];
    if (!answer) {
      const hint = isCutOff ? "Your shifts will show once the laptop is in reach." : "Looking…";
      return [element("p", "hint", hint)];
    }
    /** @type {HTMLElement[]} */
    const parts = answer.volunteers.flatMap((volunteer) => [
      element("h2", "", volunteer.name),
      ...volunteer.shifts.map((shift) => this.card(volunteer, shift)),
      ...(volunteer.shifts.length > 0 ? [] : [element("p", "", "No shifts yet. Ask at the desk.")]),
    ]);
    if (answer.more) parts.push(element("p", "hint", "There are more. Type more of your name."));
    return parts.length > 0 ? parts : [element("p", "hint", `No volunteer matches “${text}”.`)];
  }

  /**
   * @param {Volunteer} volunteer
   * @param {Shift} shift
   */
  card(volunteer, shift) {
    const isWaiting = this.connection.outbox
      .waiting()
      .some(({ action }) => action.volunteer === volunteer.id && action.shift === shift.id);
    const day = DAY.format(new Date(`${shift.date}T12:00`));
    const details = [element("p", "", shift.place), element("p", "", `${day} · ${shift.hours}`)];
    const card = element("div", "card", element("h3", "", shift.type), ...details);
    card.dataset.shift = `${volunteer.id} ${shift.id}`;
    if (shift.signedIn || isWaiting) {
      const state = shift.signedIn ? `✓ Signed in ${shift.signedIn}` : "Signed in, to send";
      card.classList.add("done");
      card.append(element("div", "state", element("b", "", state)));
    } else {
      const action = { kind: "sign-in", volunteer: volunteer.id, shift: shift.id };
      const label = `Sign in ${volunteer.name}, ${shift.type}`;
      card.append(button("Sign in", "go", () => this.connection.submit(action, label)));
    }
    return card;
  }
}
