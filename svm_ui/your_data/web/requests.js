// Asks Python for work on a table, in its turn, and sends a file again whenever the server has lost it.

import { backOff } from "../../canvas/web/backoff.js";
import { Channel, newSlot } from "../../canvas/web/channel.js";
import { files } from "../../canvas/web/store/index.js";
import { Transfer } from "./transfer.js";

/**
 * @typedef {{[Name in keyof Endpoints]: Endpoints[Name]["reply"] extends {ahead: number} ? Name : never}[keyof Endpoints]} StepName
 */
/**
 * @template {StepName} Name
 * @typedef {Endpoints[Name]["reply"]} TurnOf
 */

/** @type {(code: string, values?: Remark["values"]) => Remark} */
export const remark = (code, values = {}) => ({ code, values, warning: true });

/** @type {(fault?: Remark) => {result: null, fault: Remark | null, ahead: number, share: number}} */
export const unanswered = (fault) => ({ result: null, fault: fault ?? null, ahead: 0, share: 0 });
/** @param {string} code */
export const failed = (code) => unanswered(remark(code));

export class Requests {
  changed = () => {};
  /** @type {Set<Transfer>} */
  #transfers = new Set();
  #base;
  #channel;

  /** @param {string} base */
  constructor(base) {
    this.#base = base;
    this.#channel = new Channel(base, () => this.changed());
  }

  get busy() {
    return this.#channel.busy || this.#transfers.size > 0;
  }

  get lost() {
    return this.#channel.failing || [...this.#transfers].some(({ lost }) => lost);
  }

  /** The file that is on its way to the server, if any. */
  get transfer() {
    return [...this.#transfers].at(-1);
  }

  /**
   * @param {Blob} content
   * @param {AbortSignal} [unwanted]
   * @returns {Promise<string>} Its digest, or "" if it failed or is no longer wanted.
   */
  async send(content, unwanted) {
    if (unwanted?.aborted) return "";
    const transfer = new Transfer(this.#base, () => this.changed());
    this.#transfers.add(transfer);
    const stopped = new Promise((resolve) => unwanted?.addEventListener("abort", () => resolve("")));
    const digest = await Promise.race([transfer.send(content), stopped]);
    transfer.close();
    this.#transfers.delete(transfer);
    this.changed();
    return digest;
  }

  /**
   * @template {StepName} Name
   * @param {Name} name
   * @param {Omit<Endpoints[Name]["ask"], "who">} ask
   * @param {(turn: TurnOf<Name>) => boolean} waiting Told of the place in the queue. False gives the place up.
   * @param {{who?: string, unwanted?: AbortSignal, unkept?: Record<string, Blob>}} [more] `unkept` are files
   *   that the store does not have yet, by their digest.
   * @returns {Promise<TurnOf<Name> | null>}
   */
  async finish(name, ask, waiting, { who = newSlot(), unwanted, unkept = {} } = {}) {
    for (let resent = 0; ; ) {
      /** @type {any} */
      const turn = await this.#channel.ask(name, /** @type {any} */ ({ ...ask, who }));
      if (turn.error) return failed("failed");
      if (turn.fault?.code === "resend") {
        if (resent++) await backOff(resent);
        const [{ digest }, { source }] = [turn.fault.values, ask];
        const content = unkept[digest] ?? (await files.get(digest));
        if (!content) return failed(`${digest === source.file?.digest ? source.name : "second"}_again`);
        if (!(await this.send(content, unwanted))) return unwanted?.aborted ? null : failed("failed");
      } else if (turn.result || turn.fault) return turn;
      if (!waiting({ ...turn, fault: null })) return null;
    }
  }

  close() {
    for (const open of [this.#channel, ...this.#transfers]) open.close();
  }
}
