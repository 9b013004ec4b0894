// Keeps Python's answer up with what changes, such as a scene: one request at a time, always for the latest.

import { newSlot } from "./channel.js";

// A held key makes many scenes a second. One that has waited this long is replaced instead of waited for.
const REPLACE_AFTER_MS = 1000;

/** @template G, R */
export class Latest {
  /** @type {G | null} */
  #wanted = null;
  /** @type {G | null} */
  #sent = null;
  /** @type {{stop: AbortController, timer: number, replaceable: boolean} | null} */
  #flight = null;
  #place = { slot: newSlot(), turn: 0 };
  #ask;
  #answered;

  /**
   * @param {(gesture: G, place: import("./channel.js").Place & {stop: AbortController}) => Promise<R>} ask
   * @param {(gesture: G, reply: R) => void} answered
   */
  constructor(ask, answered) {
    this.#ask = ask;
    this.#answered = answered;
  }

  /** @param {G} gesture */
  want(gesture) {
    this.#wanted = gesture;
    if (gesture !== this.#sent && (!this.#flight || this.#flight.replaceable)) this.#send(gesture);
  }

  close() {
    clearTimeout(this.#flight?.timer);
    this.#flight?.stop.abort();
    this.#flight = null;
  }

  /** @param {G} gesture */
  async #send(gesture) {
    this.close();
    const catchUp = () => this.#wanted && this.want(this.#wanted);
    const flight = {
      stop: new AbortController(),
      replaceable: false,
      timer: setTimeout(() => {
        flight.replaceable = true;
        catchUp();
      }, REPLACE_AFTER_MS),
    };
    [this.#flight, this.#sent] = [flight, gesture];
    this.#place.turn++;
    const reply = await this.#ask(gesture, { ...this.#place, stop: flight.stop });
    clearTimeout(flight.timer);
    this.#flight = null;
    this.#answered(gesture, reply);
    catchUp();
  }
}
