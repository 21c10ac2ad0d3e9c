/** @file Keeps a phone in step with the laptop: sends its queue, and measures the race's clock. */

import { RequestFailed } from "./laptop.js";

/** @typedef {import("./outbox.js").Stored} Stored */
/**
 * @typedef {object} Result
 * @property {string} id
 * @property {"done" | "refused"} status
 * @property {string | null} message
 * @property {Record<string, string> | null} [problems] What is wrong with each field of a form.
 */

const HEARTBEAT_MS = 2000;
// The laptop limits how often a wrong code may be tried.
const WRONG_CODE_PAUSE_MS = 15000;
const MEASURE_WHEN_IDLE_MS = 10000;
const MEASURE_WHEN_BUSY_MS = 60000;
const ROUND_TRIPS = 5;
const MOST_ACTIONS = 100;
const MOST_BYTES = 40000;

/** Fires `change` when there is news to show, and `contact` each time that the laptop answers. */
export class Connection extends EventTarget {
  /**
   * @param {import("./laptop.js").Laptop} laptop
   * @param {import("./outbox.js").Outbox} outbox
   * @param {import("./clock.js").RaceClock} clock
   */
  constructor(laptop, outbox, clock) {
    super();
    this.laptop = laptop;
    this.outbox = outbox;
    this.clock = clock;
    /** @type {RequestFailed | null} Why the latest exchange failed. */
    this.failure = null;
    /** @type {(result: Result, action: import("./outbox.js").Action) => void} */
    this.onResult = () => {};
    this.measuredAt = -Infinity;
    this.isOpen = true;
    this.hasNews = false;
    this.endPause = () => {};
  }

  /** Exchange with the laptop, one request at a time, until closed. */
  async run() {
    while (this.isOpen) {
      this.hasNews = false;
      try {
        await this.exchange();
        this.failure = null;
        this.dispatchEvent(new Event("contact"));
      } catch (error) {
        // A fault of the page's own must not stop the queue for good.
        if (!(error instanceof RequestFailed)) console.error(error);
        this.failure = error instanceof RequestFailed ? error : new RequestFailed(500, `${error}`);
      }
      this.dispatchEvent(new Event("change"));
      if (this.failure || !this.hasNews) await this.pause();
    }
  }

  close() {
    this.isOpen = false;
  }

  /** Whether the laptop will not take this phone's code. */
  get isShutOut() {
    return this.failure?.status === 401 || this.failure?.status === 429;
  }

  /** Exchange now, and not at the next heartbeat. */
  hurry() {
    this.hasNews = true;
    if (!this.isShutOut) this.endPause();
  }

  /**
   * Store an action, show that it is waiting, and send it when that can be done.
   * @param {import("./outbox.js").Action} action
   * @param {string} label
   * @param {Event} [touch] The touch whose moment the action carries, if it is a timed one.
   */
  submit(action, label, touch) {
    const stored = this.outbox.add(action, label, touch);
    this.dispatchEvent(new Event("change"));
    this.hurry();
    return stored;
  }

  pause() {
    return new Promise((resolve) => {
      this.endPause = () => resolve(null);
      setTimeout(this.endPause, this.isShutOut ? WRONG_CODE_PAUSE_MS : HEARTBEAT_MS);
    });
  }

  async exchange() {
    const interval = this.outbox.waiting().length ? MEASURE_WHEN_BUSY_MS : MEASURE_WHEN_IDLE_MS;
    const isDue = performance.now() - this.measuredAt > interval;
    if (isDue || this.failure || !this.clock.isMeasured) await this.measureClock();
    if (this.clock.best && this.clock.isMeasured) this.outbox.settleTimes(this.clock.best);
    await this.send();
  }

  async measureClock() {
    const trips = [];
    while (trips.length < ROUND_TRIPS) {
      const sent = this.clock.stamp();
      const { now } = await this.laptop.get("clock");
      trips.push({ sent, now, received: this.clock.stamp() });
    }
    // Any race's laptop tells the time, but only this race's takes the code.
    await this.post([], this.outbox.waiting().length);
    for (const { sent, now, received } of trips) this.clock.learn(sent, now, received);
    this.measuredAt = performance.now();
  }

  async send() {
    // This page's own go first, so that they can't be held up by any that were pasted.
    const all = this.outbox.waiting();
    const phoneId = all.some((each) => !each.phoneId) ? undefined : all[0]?.phoneId;
    const waiting = all.filter((each) => each.phoneId === phoneId);
    const batch = firstBatch(waiting);
    const results = await this.post(batch, waiting.length);
    for (const stored of batch) {
      const result = results.find((each) => each.id === stored.id);
      if (!result) throw new RequestFailed(503, "The laptop can't store anything just now.");
      if (result.status === "done") this.outbox.markDone(stored);
      else this.outbox.markRefused(stored, result.message ?? "");
      this.onResult(result, stored.action);
    }
    // More may be waiting. If none is, the laptop still needs to hear so.
    if (batch.length > 0) this.hasNews = true;
  }

  /**
   * @param {Stored[]} batch
   * @param {number} waiting
   * @returns {Promise<Result[]>}
   */
  async post(batch, waiting) {
    const actions = batch.map(({ id, action }) => ({ ...action, id }));
    return (await this.laptop.post("actions", { actions, waiting }, batch[0]?.phoneId)).results;
  }
}

/**
 * Take as many from the front as are ready, and fit in one request.
 * @param {Stored[]} waiting
 */
function firstBatch(waiting) {
  const batch = [];
  let bytes = 0;
  for (const stored of waiting.slice(0, MOST_ACTIONS)) {
    bytes += new TextEncoder().encode(JSON.stringify(stored.action)).length;
    if (stored.untimed || (batch.length > 0 && bytes > MOST_BYTES)) break;
    batch.push(stored);
  }
  return batch;
}
