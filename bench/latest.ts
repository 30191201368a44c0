/** The newest state that a subscriber has been sent. One caller at a time may wait for a later one. */
export class Latest<T> {
  #state?: T;
  #failure?: Error;
  #waiting?: { wanted: (state: T) => boolean; resolve: (state: T) => void; reject: (error: Error) => void };

  set(state: T): void {
    this.#state = state;
    if (!this.#waiting?.wanted(state)) return;
    this.#waiting.resolve(state);
    this.#waiting = undefined;
  }

  fail(error: Error): void {
    this.#failure = error;
    this.#waiting?.reject(error);
  }

  until(wanted: (state: T) => boolean = () => true): Promise<T> {
    if (this.#failure) return Promise.reject(this.#failure);
    if (this.#state !== undefined && wanted(this.#state)) return Promise.resolve(this.#state);
    return new Promise((resolve, reject) => {
      this.#waiting = { wanted, resolve, reject };
    });
  }
}
