/** @file The actions that a phone has stored, and that the laptop has not yet answered. */

import { timeOf } from "./clock.js";
import { randomId } from "./storage.js";

/** @typedef {{kind: string, [detail: string]: unknown}} Action */
/** @typedef {import("./clock.js").Measurement} Measurement */
/**
 * @typedef {object} Post Where a phone works. An action is only ever sent from the same post.
 * @property {string} key
 * @property {string} title
 */
/**
 * @typedef {object} Stored
 * @property {string} id The laptop applies each id once, however often it is sent.
 * @property {number} order
 * @property {Post} post
 * @property {string} label What the user is told that it is.
 * @property {Action} action
 * @property {string} [phoneId] The id that the phone had on the page from which this was copied.
 *   It is sent under that id, since the laptop may have it already.
 * @property {{stamp: import("./clock.js").Stamp, earlier: Measurement | null}} [untimed]
 *   What the action's moment will be worked out from, once the clock has been measured again.
 */
/** @typedef {{id: string, order: number, label: string, message: string}} Refusal */

// A time as sure as this, in milliseconds, does not wait for a better measurement.
const SURE_ENOUGH = 150;

/** One post's queue. Each action has a key of its own, so two tabs can't overwrite each other's. */
export class Outbox {
  /**
   * @param {import("./storage.js").PhoneStorage} storage
   * @param {Post} post
   * @param {import("./clock.js").RaceClock} clock
   */
  constructor(storage, post, clock) {
    this.storage = storage;
    this.post = post;
    this.clock = clock;
  }

  /** This post's actions, in the order in which they were made. */
  waiting() {
    return allWaiting(this.storage).filter((each) => each.post.key === this.post.key);
  }

  /**
   * @param {Action} action
   * @param {string} label
   * @param {Event} [touch] The touch whose moment the action carries, if it is a timed one.
   */
  add(action, label, touch) {
    const stamp = touch && this.clock.stamp(touch);
    const order = (allWaiting(this.storage).pop()?.order ?? 0) + 1;
    /** @type {Stored} */
    const stored = { id: randomId(), order, post: this.post, label, action };
    if (stamp) {
      const earlier = this.clock.best;
      const time = earlier && timeOf(stamp, null, earlier);
      if (time) setTime(stored, time);
      if (!time || !this.clock.isMeasured || time.uncertainty > SURE_ENOUGH) {
        stored.untimed = { stamp, earlier };
      }
    }
    this.storage.write(`action.${stored.id}`, stored);
    return stored;
  }

  /**
   * Give each action that lacks one its final moment.
   * @param {Measurement} latest
   */
  settleTimes(latest) {
    for (const { untimed, ...stored } of this.waiting()) {
      if (!untimed) continue;
      setTime(stored, timeOf(untimed.stamp, untimed.earlier, latest));
      this.storage.write(`action.${stored.id}`, stored);
    }
  }

  /** @param {Stored} stored */
  markDone(stored) {
    this.storage.remove(`action.${stored.id}`);
  }

  /**
   * Move an action to the list of refusals, which keeps only its label.
   * @param {Stored} stored
   * @param {string} message
   */
  markRefused({ id, order, label }, message) {
    this.storage.write(`refusal.${id}`, { id, order, label, message });
    this.storage.remove(`action.${id}`);
  }
}

/**
 * @param {import("./storage.js").PhoneStorage} storage
 * @returns {Stored[]} What is waiting on this phone, for any post.
 */
export function allWaiting(storage) {
  return storage.readAll("action.").sort(byOrder);
}

/**
 * Queue the actions that were copied from another page, in their order.
 * @param {import("./storage.js").PhoneStorage} storage
 * @param {Stored[]} copied
 */
export function takeOver(storage, copied) {
  let order = allWaiting(storage).pop()?.order ?? 0;
  for (const stored of copied) storage.write(`action.${stored.id}`, { ...stored, order: ++order });
}

/**
 * Give a renamed checkpoint what is waiting, and what can be undone, under its old name.
 * @param {import("./storage.js").PhoneStorage} storage
 * @param {string} oldKey
 * @param {Post} post
 */
export function movePost(storage, oldKey, post) {
  for (const stored of allWaiting(storage)) {
    if (stored.post.key === oldKey) storage.write(`action.${stored.id}`, { ...stored, post });
  }
  const recent = storage.read(`recent.${oldKey}`);
  if (recent) storage.write(`recent.${post.key}`, recent);
  storage.remove(`recent.${oldKey}`);
}

/**
 * @param {import("./storage.js").PhoneStorage} storage
 * @returns {Refusal[]}
 */
export function allRefusals(storage) {
  return storage.readAll("refusal.").sort(byOrder);
}

/**
 * @param {import("./storage.js").PhoneStorage} storage
 * @param {string} id
 */
export function dismissRefusal(storage, id) {
  storage.remove(`refusal.${id}`);
}

/**
 * @param {{order: number}} one
 * @param {{order: number}} other
 */
function byOrder(one, other) {
  return one.order - other.order;
}

/**
 * @param {Stored} stored
 * @param {import("./clock.js").RaceTime} time
 */
function setTime(stored, time) {
  stored.action.moment = Math.round(time.moment);
  stored.action.uncertainty = Math.ceil(time.uncertainty);
}
