/** @file The latest actions at a post, sent or not, which can be undone one by one. */

const MOST_KEPT = 30;

/** @typedef {{id: string, label: string, number?: string}} Recent */

export class RecentActions {
  /** @param {import("./connection.js").Connection} connection */
  constructor(connection) {
    this.connection = connection;
    this.storage = connection.outbox.storage;
    this.key = `recent.${connection.outbox.post.key}`;
    connection.onResult = ({ id, status }) => {
      if (status === "refused") this.forget(id);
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
    const latest = this.all().pop();
    if (latest) {
      this.connection.submit({ kind: "undo", action: latest.id }, `Undo: ${latest.label}`);
      this.forget(latest.id);
    }
    return latest;
  }

  /** @param {string} id */
  forget(id) {
    const others = this.all().filter((each) => each.id !== id);
    this.storage.write(this.key, others);
  }
}
