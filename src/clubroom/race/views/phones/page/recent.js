/** @file The latest actions at a post, sent or not, which can be undone one by one. */

import { dismissRefusal } from "./outbox.js";

const MOST_KEPT = 30;

/** @typedef {{id: string, label: string, number?: string, isRefused?: boolean}} Recent */

export class RecentActions {
  /** @param {import("./connection.js").Connection} connection */
  constructor(connection) {
    this.connection = connection;
    this.storage = connection.outbox.storage;
    this.key = `recent.${connection.outbox.post.key}`;
    connection.onResult = ({ id, status }) => {
      if (status === "refused") this.markRefused(id);
    };
  }

  /** @returns {Recent[]} The latest is last. */
  all() {
    return this.storage.read(this.key) ?? [];
  }

  /**
   * @param {import("./outbox.js").Action & {number?: string}} action
   * @param {string} label
   * @param {Event} [touch]
   */
  submit(action, label, touch) {
    const { id } = this.connection.submit(action, label, touch);
    const recent = [...this.all(), { id, label, number: action.number }];
    this.storage.write(this.key, recent.slice(-MOST_KEPT));
  }

  /** Undo the latest, and return it. The laptop may have it already, so the undo is sent too. */
  undo() {
    const all = this.all();
    const latest = all.pop();
    if (!latest) return latest;
    if (latest.isRefused) dismissRefusal(this.storage, latest.id);
    else this.connection.submit({ kind: "undo", action: latest.id }, `Undo: ${latest.label}`);
    this.storage.write(this.key, all);
    this.connection.dispatchEvent(new Event("change"));
    return latest;
  }

  /**
   * A refused action stays listed, or an Undo that was meant for it would take the one before.
   * @param {string} id
   */
  markRefused(id) {
    const marked = this.all().map((each) => (each.id === id ? { ...each, isRefused: true } : each));
    this.storage.write(this.key, marked);
  }
}
