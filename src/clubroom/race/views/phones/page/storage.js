/** @file What the phone remembers, in localStorage or, failing that, until the page is closed. */

const PREFIX = "clubroom.";

/** Values by key. One that the browser will not store is held in memory, and tried again. */
export class PhoneStorage {
  constructor() {
    /** @type {Map<string, string>} */
    this.unsaved = new Map();
  }

  /** Whether something would be lost if the page were closed now. */
  get isFailing() {
    return this.unsaved.size > 0;
  }

  /**
   * @param {string} key
   * @returns {any} The value, or null if there is none or it is damaged.
   */
  read(key) {
    try {
      return JSON.parse(this.unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "null");
    } catch {
      return null;
    }
  }

  /**
   * @param {string} key
   * @param {unknown} value
   */
  write(key, value) {
    this.unsaved.set(key, JSON.stringify(value));
    this.save();
  }

  /** Move into localStorage whatever it now has room for. */
  save() {
    for (const [key, text] of this.unsaved) {
      try {
        localStorage.setItem(PREFIX + key, text);
        this.unsaved.delete(key);
      } catch {
        // It is full or forbidden, which `isFailing` tells the user.
      }
    }
  }

  /** @param {string} key */
  remove(key) {
    this.unsaved.delete(key);
    try {
      localStorage.removeItem(PREFIX + key);
    } catch {
      // It is forbidden, and so holds nothing.
    }
  }

  /**
   * @param {string} start
   * @returns {any[]} The values whose keys begin so, whichever tab wrote them.
   */
  readAll(start) {
    const keys = new Set([...storedKeys(), ...this.unsaved.keys()]);
    return [...keys]
      .filter((key) => key.startsWith(start))
      .map((key) => this.read(key))
      .filter((value) => value !== null);
  }
}

function storedKeys() {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return ours.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** Make 32 random hexadecimal digits. Plain HTTP has no `crypto.randomUUID`. */
export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
