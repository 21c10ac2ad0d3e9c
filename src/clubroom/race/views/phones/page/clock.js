/**
 * @file The race's clock, as a phone can know it. Every time is in milliseconds.
 *
 * A phone has two clocks, and neither can be trusted alone. The steady one, `performance.now()`,
 * may stop in sleep. The wall clock, `Date.now()`, can be set. A *stretch* is a time in which the
 * two keep in step, so that neither has happened, and one measurement holds for all of it.
 */

import { randomId } from "./storage.js";

/** @typedef {{page: string, stretch: number, steady: number, wall: number}} Stamp */
/** @typedef {{moment: number, uncertainty: number}} RaceTime */
/** @typedef {Stamp & RaceTime} Measurement What the race's clock read at a stamp. */

const OUT_OF_STEP = 120;
// Two quartz clocks drift apart by less than this share of the time that passes.
const DRIFT = 50e-6;
const LONGEST_EVENT_DELAY = 1000;

export class RaceClock {
  /**
   * @param {import("./storage.js").PhoneStorage} storage
   * @param {string} raceId
   */
  constructor(storage, raceId) {
    this.storage = storage;
    this.key = `clock.${raceId}`;
    this.page = randomId();
    this.stretch = 0;
    this.wallLessSteady = Date.now() - performance.now();
    /** @type {Measurement | null} */
    this.best = storage.read(this.key);
  }

  /**
   * Read the phone's clocks, as of now or of when an event happened.
   * @param {Event} [event]
   * @returns {Stamp}
   */
  stamp(event) {
    const steady = performance.now();
    const wall = Date.now();
    if (Math.abs(wall - steady - this.wallLessSteady) > OUT_OF_STEP) {
      this.stretch += 1;
      this.wallLessSteady = wall - steady;
    }
    // A busy page hears of a touch late. After sleep, some browsers' events have senseless times.
    const delay = event ? steady - event.timeStamp : 0;
    const ago = delay > 0 && delay < LONGEST_EVENT_DELAY ? delay : 0;
    return { page: this.page, stretch: this.stretch, steady: steady - ago, wall: wall - ago };
  }

  /** Whether there is a measurement since the phone last slept, or had its clock set. */
  get isMeasured() {
    return this.best !== null && inOneStretch(this.best, this.stamp());
  }

  /**
   * Read the race's clock, as of now or of when an event happened.
   * @param {Event} [event]
   * @returns {RaceTime | null}
   */
  now(event) {
    return this.best && timeOf(this.stamp(event), null, this.best);
  }

  /**
   * Learn from one round trip. The laptop read its clock at some time within it, so the middle
   * is wrong by at most half its length, and the shortest trip is the best.
   * @param {Stamp} sent
   * @param {number} moment What the laptop answered.
   * @param {Stamp} received
   */
  learn(sent, moment, received) {
    if (!inOneStretch(sent, received)) return;
    const half = (received.steady - sent.steady) / 2;
    if (this.best && inOneStretch(this.best, received)) {
      const known = bySteadyClock(received, this.best);
      const stillHolds = Math.abs(known.moment - (moment + half)) <= known.uncertainty + half + 1;
      if (stillHolds && known.uncertainty <= half) return;
    }
    this.best = { ...received, moment: moment + half, uncertainty: half };
    this.storage.write(this.key, this.best);
  }
}

/**
 * Work out what the race's clock read at a stamp.
 * @param {Stamp} stamp
 * @param {Measurement | null} earlier The best measurement when the stamp was made.
 * @param {Measurement} latest
 * @returns {RaceTime}
 */
export function timeOf(stamp, earlier, latest) {
  for (const measurement of [latest, earlier]) {
    if (measurement && inOneStretch(stamp, measurement)) return bySteadyClock(stamp, measurement);
  }
  // The clocks fell out of step on both sides of the stamp. If counting on from before it
  // agrees with counting back from after it, that shows which of them to believe.
  const back = possibleTimes(stamp, latest);
  const on = earlier ? possibleTimes(stamp, earlier) : [];
  for (const one of back) {
    for (const other of on) {
      const gap = Math.abs(one.moment - other.moment);
      if (gap <= one.uncertainty + other.uncertainty + OUT_OF_STEP) {
        return { moment: one.moment, uncertainty: one.uncertainty + gap };
      }
    }
  }
  const [likeliest] = on.length > 0 ? on : back;
  const gaps = [...on, ...back].map((each) => Math.abs(each.moment - likeliest.moment));
  return { moment: likeliest.moment, uncertainty: likeliest.uncertainty + Math.max(...gaps) };
}

/**
 * @param {Stamp} one
 * @param {Stamp} other
 */
function inOneStretch(one, other) {
  return one.page === other.page && one.stretch === other.stretch;
}

/**
 * List the times that a stamp may have, by a measurement in another stretch, likeliest first.
 * @param {Stamp} stamp
 * @param {Measurement} measurement
 */
function possibleTimes(stamp, measurement) {
  const ifSlept = movedOn(measurement, stamp.wall - measurement.wall);
  if (stamp.page !== measurement.page) return [ifSlept];
  const ifClockWasSet = bySteadyClock(stamp, measurement);
  const wallGained =
    (ifSlept.moment - ifClockWasSet.moment) * (stamp.stretch - measurement.stretch);
  // Sleep can only put the wall clock ahead of the steady one.
  return wallGained > 0 ? [ifSlept, ifClockWasSet] : [ifClockWasSet];
}

/**
 * @param {Stamp} stamp
 * @param {Measurement} measurement
 */
function bySteadyClock(stamp, measurement) {
  return movedOn(measurement, stamp.steady - measurement.steady);
}

/**
 * @param {RaceTime} time
 * @param {number} elapsed
 * @returns {RaceTime}
 */
function movedOn(time, elapsed) {
  return {
    moment: time.moment + elapsed,
    uncertainty: time.uncertainty + Math.abs(elapsed) * DRIFT,
  };
}
