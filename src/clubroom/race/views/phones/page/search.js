/** @file A search box whose answers come from the laptop. */

import { element } from "./dom.js";

const TYPING_PAUSE_MS = 150;

/** @template Answer */
export class Search {
  /**
   * @param {import("./connection.js").Connection} connection
   * @param {string} path
   * @param {string} label
   * @param {() => void} redraw
   */
  constructor(connection, path, label, redraw) {
    this.connection = connection;
    this.path = path;
    this.redraw = redraw;
    /** @type {Answer | null} The answer to what is typed, if there is one yet. */
    this.answer = null;
    this.hasFailed = false;
    // Requests are numbered, so that a slow answer can't replace a later one.
    this.requests = 0;
    this.answered = 0;
    this.timer = 0;
    this.box = element("input", "search");
    Object.assign(this.box, { type: "search", placeholder: label, maxLength: 100 });
    Object.assign(this.box, { autocomplete: "off", spellcheck: false });
    this.box.setAttribute("autocorrect", "off");
    this.box.setAttribute("aria-label", label);
    this.box.addEventListener("input", () => this.startAgain());
    // The next search replaces this one.
    this.box.addEventListener("focus", () => this.box.select());
    this.box.addEventListener("keydown", ({ key }) => key === "Enter" && this.box.blur());
    connection.addEventListener("contact", () => this.ask());
  }

  get text() {
    return this.box.value.trim();
  }

  startAgain() {
    this.answer = null;
    this.answered = this.requests;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.ask(), TYPING_PAUSE_MS);
    this.redraw();
  }

  /**
   * Correct the answer for an action that the laptop has done, until it is asked again.
   * @param {(answer: Answer) => void} change
   */
  amend(change) {
    this.answered = this.requests;
    if (this.answer) change(this.answer);
  }

  async ask() {
    if (!this.text || this.connection.isShutOut) return;
    const request = ++this.requests;
    const query = new URLSearchParams({ q: this.text });
    const answer = await this.connection.laptop.get(`${this.path}?${query}`).catch(() => null);
    if (request <= this.answered) return;
    this.answered = request;
    this.hasFailed = answer === null;
    this.answer = answer ?? this.answer;
    this.redraw();
  }

  /** Whether no answer can be expected for now. */
  get isCutOff() {
    return this.hasFailed || this.connection.failure !== null;
  }
}
