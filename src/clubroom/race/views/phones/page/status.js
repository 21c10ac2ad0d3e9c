/** @file What every job shows: the count that is waiting, what is wrong, and the queue itself. */

import { button, byId, element, fill } from "./dom.js";
import { allRefusals, allWaiting, dismissRefusal } from "./outbox.js";
import { TransferPanel } from "./transfer.js";

export class StatusBar {
  /**
   * @param {import("./storage.js").PhoneStorage} storage
   * @param {string} phoneId
   */
  constructor(storage, phoneId) {
    this.storage = storage;
    /** @type {import("./connection.js").Connection | null} */
    this.connection = null;
    const transfer = new TransferPanel(storage, phoneId, () => {
      this.refresh();
      this.connection?.hurry();
    });
    byId("queue-list").before(transfer.element);
    byId("waiting").addEventListener("click", () => this.showQueue(byId("queue").hidden));
    byId("close-queue").addEventListener("click", () => this.showQueue(false));
  }

  /** @param {boolean} isShown */
  showQueue(isShown) {
    byId("queue").hidden = !isShown;
    byId("screen").hidden = isShown;
    this.refresh();
  }

  refresh() {
    this.storage.save();
    const waiting = allWaiting(this.storage);
    const failure = this.connection?.failure;
    const count = byId("waiting");
    count.hidden = !this.connection && waiting.length === 0;
    count.className = failure ? "cut-off" : waiting.length > 0 ? "sending" : "";
    fill(count, [
      element("strong", "", waiting.length > 0 ? `${waiting.length} waiting` : "All sent"),
      ...(failure ? [element("small", "", failure.status ? "Can’t send" : "No signal")] : []),
    ]);
    fill(byId("notices"), this.notices(waiting));
    if (!byId("queue").hidden) fill(byId("queue-list"), this.queue(waiting));
  }

  /** @param {import("./outbox.js").Stored[]} waiting */
  notices(waiting) {
    const texts = [];
    if (this.storage.isFailing) {
      texts.push("This phone’s storage is full or off. Don’t close or reload the page.");
    }
    const failure = this.connection?.failure;
    if (failure?.status) texts.push(failure.message);
    /** @type {HTMLElement[]} */
    const notices = texts.map((text) => element("p", "notice", text));
    const here = this.connection?.outbox.post.key;
    const elsewhere = waiting.filter((each) => each.post.key !== here);
    if (here && elsewhere.length > 0) {
      const text = `${elsewhere.length} waiting for the code of ${elsewhere[0].post.title}.`;
      notices.push(element("p", "notice", text));
    }
    const refusals = allRefusals(this.storage).length;
    if (refusals > 0 && byId("queue").hidden) {
      notices.push(
        button(`${refusals} refused. Press to see why.`, "notice", () => this.showQueue(true)),
      );
    }
    return notices;
  }

  /** @param {import("./outbox.js").Stored[]} waiting */
  queue(waiting) {
    const refusals = allRefusals(this.storage).map(({ id, label, message }) => {
      const dismiss = button("Dismiss", "", () => {
        dismissRefusal(this.storage, id);
        this.refresh();
      });
      dismiss.dataset.refusal = id;
      const why = element("p", "problem", message);
      return element("div", "card", element("h3", "", `Refused: ${label}`), why, dismiss);
    });
    const rows = waiting.map(({ label }) => element("p", "row", label));
    const heading = waiting.length > 0 ? "Waiting to be sent" : "Nothing is waiting to be sent.";
    return [...refusals, element("h2", "", heading), ...rows];
  }
}
