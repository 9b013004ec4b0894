// A request that waits at the server until there is news. In a browser with many such tabs, some ask at intervals.

import { backOff } from "../../canvas/web/backoff.js";
import { Channel, newSlot } from "../../canvas/web/channel.js";
import { ConnectionShare } from "./connections.js";

// The channel waits between half of this and all of it, which is longer than the server keeps a poll.
const PATIENCE_MS = 52_000;
const INTERVAL_MS = 1500;

/** @template {"room.lead" | "room.follow"} Name */
export class Poll {
  #channel;
  #share;
  #name;
  #ask;
  #hear;
  #stop = new AbortController();
  #listening = new AbortController();
  #seen = "";

  /**
   * @param {string} base
   * @param {Name} name
   * @param {() => Omit<Endpoints[Name]["ask"], "seen">} ask
   * @param {(reply: Reply<Name>) => void} hear
   * @param {() => void} changed Called when `lost` may have changed.
   */
  constructor(base, name, ask, hear, changed) {
    this.#channel = new Channel(base, changed);
    this.#name = name;
    this.#ask = ask;
    this.#hear = hear;
    this.#share = new ConnectionShare(name === "room.lead", () => this.send());
    const { signal } = this.#listening;
    // A phone that wakes up cannot know whether its old request is still alive.
    const wake = () => {
      if (document.hidden) return;
      this.#share.claim();
      this.send();
    };
    document.addEventListener("visibilitychange", wake, { signal });
    for (const type of ["online", "svm-reconnected"]) addEventListener(type, wake, { signal });
    addEventListener("pagehide", () => this.#share.announce(0), { signal });
  }

  get lost() {
    return this.#channel.failing;
  }

  /** Asks anew, with what there is to say now. The first answer comes at once, and so acknowledges it. */
  async send() {
    this.#stop.abort();
    const stop = new AbortController();
    [this.#stop, this.#seen] = [stop, ""];
    while (!stop.signal.aborted && !this.#listening.signal.aborted) {
      const seen = this.#share.mayWait ? this.#seen : "";
      const ask = /** @type {Endpoints[Name]["ask"]} */ ({ ...this.#ask(), seen });
      this.#share.announce();
      const turn = new AbortController();
      const end = () => turn.abort();
      stop.signal.addEventListener("abort", end);
      const reply = await this.#channel.ask(
        this.#name,
        ask,
        { slot: newSlot(), turn: 0, stop: turn },
        PATIENCE_MS,
      );
      stop.signal.removeEventListener("abort", end);
      this.#seen = reply.seen ?? "";
      this.#hear(reply);
      if (reply.error) await backOff(3);
      else if (!this.#share.mayWait) await new Promise((resolve) => setTimeout(resolve, INTERVAL_MS));
    }
  }

  close() {
    this.#stop.abort();
    this.#listening.abort();
    this.#share.close();
  }
}
