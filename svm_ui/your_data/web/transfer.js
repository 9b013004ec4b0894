// One file on its way to the server. It is sent only once the server has room for it.

import { backOff } from "../../canvas/web/backoff.js";
import { Channel, newSlot } from "../../canvas/web/channel.js";
import { inBase64 } from "../../canvas/web/ui/dom.js";

// A proxy may pass a request on only when it is whole, so the server is told meanwhile that it is coming.
const REMIND_MS = 10_000;

export class Transfer {
  /** @type {number | null} How many are ahead, while it waits for room. */
  ahead = null;
  #base;
  #changed;
  #channel;
  #reminder = 0;
  #stop = () => {};

  /**
   * @param {string} base
   * @param {() => void} changed
   */
  constructor(base, changed) {
    this.#base = base;
    this.#changed = changed;
    this.#channel = new Channel(base, changed);
  }

  get lost() {
    return this.#channel.failing;
  }

  /**
   * After `close` it never settles.
   * @param {Blob} content
   * @returns {Promise<string>} Its digest, or "" if the server failed.
   */
  async send(content) {
    const ask = { ticket: newSlot(), size: content.size };
    for (let failures = 0; ; failures++) {
      do {
        const { ahead, error } = await this.#channel.ask("data.admit", ask);
        if (error) return "";
        this.ahead = ahead ?? null;
        this.#changed();
      } while (this.ahead !== null);
      this.#reminder = setInterval(
        () => this.#channel.busy || this.#channel.ask("data.admit", ask),
        REMIND_MS,
      );
      const digest = await this.#put(content, ask.ticket);
      clearInterval(this.#reminder);
      if (digest !== null) return digest;
      await backOff(failures);
    }
  }

  /**
   * @param {Blob} content
   * @param {string} ticket
   * @returns {Promise<string | null>} null if it broke off. The server may have restarted, and have no room now.
   */
  #put(content, ticket) {
    return new Promise((resolve) => {
      let stopped = false;
      const once = new Channel(this.#base, () => {
        if (stopped || !once.failing) return;
        this.#stop();
        resolve(null);
      });
      this.#stop = () => {
        stopped = true;
        once.close();
      };
      inBase64(content).then(async (data) => {
        if (stopped) return;
        const { digest } = await once.ask("data.put", { data }, { slot: ticket, turn: 0, ticket });
        resolve(digest ?? "");
      });
    });
  }

  close() {
    clearInterval(this.#reminder);
    this.#stop();
    this.#channel.close();
  }
}
