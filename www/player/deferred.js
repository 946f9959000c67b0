/** A promise with its controls. An unread rejection is no error: its message is on screen. */
export class Deferred {
  #settled = false;
  /** @type {{ resolve: () => void, reject: (error: unknown) => void } | undefined} */
  #controls;
  /** @type {Promise<void>} */
  promise = new Promise((resolve, reject) => {
    this.#controls = { resolve, reject };
  });

  /** This one while it is unsettled, and after that a new one. @returns {Deferred} */
  pending() {
    return this.#settled ? new Deferred() : this;
  }

  resolve() {
    this.#settled = true;
    this.#controls?.resolve();
  }

  /** @param {unknown} error */
  reject(error) {
    this.#settled = true;
    this.promise.catch(() => {});
    this.#controls?.reject(error);
  }
}
