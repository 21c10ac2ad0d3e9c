/** @file The pad for race numbers. A phone's own keyboard is too small, and covers the page. */

import { button, element, instantButton } from "./dom.js";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const LONGEST_NUMBER = 14;

export class NumberPad {
  /**
   * @param {string} enterLabel
   * @param {(touch: Event) => void} enter What the last key does.
   * @param {HTMLElement} extraKey The job's own key, which goes beside the number.
   */
  constructor(enterLabel, enter, extraKey) {
    this.typed = "";
    this.display = element("output", "typed");
    this.display.setAttribute("aria-label", "Race number");
    const rubOut = instantButton("Delete", "word", () => this.show(this.typed.slice(0, -1)));
    this.digits = element("div", "keys", ...[..."123456789"].map((each) => this.digitKey(each)));
    this.digits.append(rubOut, this.digitKey("0"), instantButton(enterLabel, "word go", enter));
    this.letters = element(
      "div",
      "keys letters",
      ...[...LETTERS].map((each) => this.letterKey(each)),
    );
    this.switchKey = button("", "word", () => this.showLetters(this.letters.hidden));
    const top = element("div", "typing", this.switchKey, this.display, extraKey);
    this.element = element("div", "pad", top, this.digits, this.letters);
    this.showLetters(false);
  }

  /** Return what was typed, and clear it. If nothing was, draw the eye to that. */
  take() {
    const typed = this.typed;
    if (!typed) this.display.animate([{ background: "#ffd60a" }, {}], 500);
    this.show("");
    return typed;
  }

  /** @param {string} text */
  show(text) {
    this.typed = text.slice(0, LONGEST_NUMBER);
    this.display.textContent = this.typed;
    this.display.classList.toggle("long", this.typed.length > 6);
  }

  /** @param {boolean} areShown */
  showLetters(areShown) {
    this.letters.hidden = !areShown;
    this.digits.hidden = areShown;
    this.switchKey.textContent = areShown ? "123" : "ABC";
  }

  /** @param {string} digit */
  digitKey(digit) {
    return instantButton(digit, "", () => this.show(this.typed + digit));
  }

  /** @param {string} letter */
  letterKey(letter) {
    return button(letter, "", () => {
      this.show(this.typed + letter);
      this.showLetters(false);
    });
  }
}
