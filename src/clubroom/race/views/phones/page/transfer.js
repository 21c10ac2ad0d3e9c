/**
 * @file Copying what is waiting to the page at the laptop's new address. A browser keeps each
 * address's storage apart, so only the user can carry it across.
 */

import { button, element } from "./dom.js";
import { allWaiting, takeOver } from "./outbox.js";

const FORMAT = "clubroom-waiting-1";

export class TransferPanel {
  /**
   * @param {import("./storage.js").PhoneStorage} storage
   * @param {string} phoneId
   * @param {() => void} onPasted
   */
  constructor(storage, phoneId, onPasted) {
    this.storage = storage;
    this.phoneId = phoneId;
    this.onPasted = onPasted;
    this.box = element("textarea", "");
    this.box.addEventListener("input", () => this.paste());
    this.outcome = element("p", "");
    this.outcome.setAttribute("role", "status");
    this.element = element(
      "details",
      "card transfer",
      element("summary", "", "Has the laptop a new address?"),
      element("p", "", "Copy on the old page. Scan the new code, and paste here on the new page."),
      button("Copy what is waiting", "", () => this.copy()),
      element("label", "", "Paste here", this.box),
      this.outcome,
    );
  }

  copy() {
    // An entry has its runner's details, which the next user of a shared phone must not get.
    const actions = allWaiting(this.storage)
      .filter((each) => each.action.kind !== "entry")
      .map((each) => ({ phoneId: this.phoneId, ...each }));
    if (actions.length === 0) {
      this.say("There is nothing to copy.");
      return;
    }
    this.box.value = JSON.stringify({ format: FORMAT, actions });
    this.box.select();
    // Plain HTTP has no `navigator.clipboard`.
    const isCopied = document.execCommand("copy");
    if (isCopied) {
      this.box.value = "";
      this.box.blur();
    }
    this.say(isCopied ? `Copied ${actions.length}.` : "Copy all the text in the box.");
  }

  paste() {
    const actions = actionsIn(this.box.value);
    if (!actions) {
      this.say("That is not a whole copy. Clear the box, and copy it again.");
      return;
    }
    takeOver(this.storage, actions);
    this.box.value = "";
    this.say(`Took over ${actions.length}. None can count twice.`);
    this.onPasted();
  }

  /** @param {string} text */
  say(text) {
    this.outcome.textContent = text;
    this.outcome.scrollIntoView({ block: "nearest" });
  }
}

/**
 * @param {string} text
 * @returns {import("./outbox.js").Stored[] | null} Null unless the text is a whole copy.
 */
function actionsIn(text) {
  try {
    const { format, actions } = JSON.parse(text);
    return format === FORMAT && actions.every(isWhole) ? actions : null;
  } catch {
    return null;
  }
}

/** @param {any} stored */
function isWhole({ id, phoneId, label, post, action }) {
  const areIds = [id, phoneId].every((each) => /^[0-9a-f]{32}$/.test(each));
  return areIds && [label, post.key, action.kind].every((each) => typeof each === "string");
}
