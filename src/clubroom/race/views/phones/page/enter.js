/** @file The entry form. The phone may be passed along, so it keeps nothing that has been sent. */

import { button, element } from "./dom.js";
import { allRefusals, dismissRefusal } from "./outbox.js";

/** @typedef {{name: string, label: string, isRequired: boolean, choices: string[] | null}} Field */

const LONGEST_ANSWER = 1000;
// A date is typed, since a phone's calendar is slow to turn back forty years.
const HINTS = new Map([["birth_date", "Such as 25 Mar 1985"]]);
const KEYBOARDS = new Map([
  ["email", "email"],
  ["phone", "tel"],
  ["emergency_phone", "tel"],
]);

export class EntryScreen {
  /** @param {import("./connection.js").Connection} connection */
  constructor(connection) {
    this.connection = connection;
    /** @type {Field[] | null} */
    this.fields = null;
    /** @type {string | null} The entry whose fate the screen is waiting to show. */
    this.awaited = null;
    this.element = element("div", "scrolling");
    this.showMessage("Fetching the form…", "It will show once the laptop is in reach.");
    connection.addEventListener("contact", () => this.readFields());
    connection.onResult = (result, action) => this.showResult(result, action);
  }

  async readFields() {
    if (this.fields) return;
    const form = await this.connection.laptop.get("entry-form").catch(() => null);
    if (!form || this.fields) return;
    const event = { name: "event", label: "Event", isRequired: true, choices: form.events };
    this.fields = form.events.length > 1 ? [event, ...form.fields] : form.fields;
    this.showForm();
  }

  /** Show the entry's fate once it has left the queue, whichever tab sent it. */
  redraw() {
    const { outbox } = this.connection;
    if (!this.awaited || outbox.waiting().some(({ id }) => id === this.awaited)) return;
    const refusal = allRefusals(outbox.storage).find(({ id }) => id === this.awaited);
    if (refusal) this.showMessage("Your entry was refused", refusal.message);
    else this.showMessage("Your entry has been sent", "Go to the desk to collect your number.");
  }

  /**
   * @param {Record<string, string>} answers
   * @param {Record<string, string>} problems
   * @param {string} message What is wrong with the entry as a whole.
   */
  showForm(answers = {}, problems = {}, message = "") {
    this.awaited = null;
    const rows = (this.fields ?? []).map((each) =>
      row(each, answers[each.name], problems[each.name]),
    );
    const form = element("form", "", ...rows, element("button", "go", "Send my entry"));
    if (message) form.prepend(element("p", "notice", message));
    form.autocomplete = "off";
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.send(new FormData(form));
    });
    this.element.replaceChildren(form);
    this.element.scrollTop = 0;
    form.querySelector(".problem")?.scrollIntoView({ block: "center" });
  }

  /** @param {FormData} answers */
  send(answers) {
    const fields = Object.fromEntries(answers);
    const label = `Entry for ${fields.name ?? "a runner"}`;
    const { id } = this.connection.submit({ kind: "entry", fields }, label);
    this.showMessage("Your entry is waiting", "Keep this page open until the laptop has it.");
    this.awaited = id;
  }

  /**
   * @param {import("./connection.js").Result} result
   * @param {import("./outbox.js").Action} action
   */
  showResult({ id, status, message, problems }, action) {
    if (id !== this.awaited || status === "done") return;
    // The runner is still here, and can mend it.
    dismissRefusal(this.connection.outbox.storage, id);
    const answers = /** @type {Record<string, string>} */ (action.fields);
    const isExplained = this.fields?.some(({ name }) => problems?.[name]);
    this.showForm(answers, problems ?? {}, isExplained ? "" : (message ?? ""));
  }

  /**
   * @param {string} heading
   * @param {string} text
   */
  showMessage(heading, text) {
    this.awaited = null;
    const message = element("div", "message", element("h2", "", heading), element("p", "", text));
    if (this.fields) message.append(button("Enter someone else", "", () => this.showForm()));
    this.element.replaceChildren(message);
  }
}

/**
 * @param {Field} field
 * @param {string} answer
 * @param {string} problem
 */
function row({ name, label, isRequired, choices }, answer = "", problem = "") {
  const input = choices?.length ? choiceOf(choices) : textBox(name);
  Object.assign(input, { name, value: answer, required: isRequired });
  const title = element("span", "", label, element("small", "", isRequired ? "" : " (optional)"));
  const made = element("label", "", title, input);
  if (problem) {
    input.setAttribute("aria-invalid", "true");
    made.append(element("span", "problem", problem));
  }
  return made;
}

/** @param {string[]} choices */
function choiceOf(choices) {
  const options = choices.map((each) => new Option(each, each));
  return element("select", "", new Option("Choose…", ""), ...options);
}

/** @param {string} name */
function textBox(name) {
  return Object.assign(element("input", ""), {
    maxLength: LONGEST_ANSWER,
    placeholder: HINTS.get(name) ?? "",
    inputMode: KEYBOARDS.get(name) ?? "text",
    autocapitalize: name === "email" ? "off" : "words",
    spellcheck: false,
  });
}
