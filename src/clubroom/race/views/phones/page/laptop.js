/** @file Requests to the race's laptop. */

const PATIENCE_MS = 6000;

/** A request that failed. Its status is 0 if the laptop gave no answer. */
export class RequestFailed extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** The laptop's API, as one phone with one code may use it. */
export class Laptop {
  /**
   * @param {string} code
   * @param {string} phoneId
   */
  constructor(code, phoneId) {
    this.headers = { Authorization: `Bearer ${code}`, "X-Phone": phoneId };
  }

  /** @param {string} path */
  get(path) {
    return this.request(path, { headers: this.headers });
  }

  /**
   * @param {string} path
   * @param {object} body
   * @param {string} [phoneId] Another id of this phone's, to send it under.
   */
  post(path, body, phoneId = this.headers["X-Phone"]) {
    const headers = { ...this.headers, "X-Phone": phoneId, "Content-Type": "application/json" };
    return this.request(path, { method: "POST", headers, body: JSON.stringify(body) });
  }

  /**
   * @param {string} path
   * @param {RequestInit} options
   * @returns {Promise<any>}
   * @throws {RequestFailed}
   */
  async request(path, options) {
    // At the edge of the Wi-Fi a request does not fail, but hangs for minutes.
    const abort = new AbortController();
    const timer = setTimeout(() => abort.abort(), PATIENCE_MS);
    try {
      const signal = abort.signal;
      const response = await fetch(`/api/${path}`, { ...options, signal, cache: "no-store" });
      if (response.ok) return await response.json();
      const answer = await response.json().catch(() => ({}));
      throw new RequestFailed(response.status, answer.error ?? "The laptop has a fault.");
    } catch (error) {
      if (error instanceof RequestFailed) throw error;
      throw new RequestFailed(0, "The laptop is out of reach.");
    } finally {
      clearTimeout(timer);
    }
  }
}
