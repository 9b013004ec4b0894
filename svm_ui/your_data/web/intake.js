// Takes in a file or a paste. It replaces the table only once Python has read it.

import { files, store } from "../../canvas/web/store/index.js";
import { GUESSED, kept } from "./kept.js";
import { remark } from "./requests.js";

// Another sheet, separator or header cannot help these.
export const HOPELESS = [
  "other_format",
  "binary",
  "bad_workbook",
  "too_big",
  "too_many_lines",
  "failed",
  "unopened",
];

/** @type {(content?: Blob) => Promise<string | undefined>} */
const firstLine = async (content) => (await content?.slice(0, 10_000).text())?.trimStart().split("\n")[0];

export class Intake {
  /** @type {{slot: FileSlot, stop: AbortController} | null} What is being sent or read. */
  arriving = null;
  /**
   * What was last turned down. `adjust` takes it after all, where reading it another way may help.
   * @type {{slot: FileSlot, name: string, fault: Remark, adjust?: () => Promise<void>} | null}
   */
  refused = null;
  #process;
  #limit;

  /**
   * @param {Process} process
   * @param {number} limit In bytes.
   */
  constructor(process, limit) {
    this.#process = process;
    this.#limit = limit;
  }

  /** Drops whatever is on its way, and any word about it. */
  cancel() {
    this.arriving?.stop.abort();
    this.arriving = this.refused = null;
    this.#process.changed();
  }

  /** Reads what is in the paste box, unless that is done. */
  readDraft() {
    const text = kept.draft;
    if (text?.trim() && this.arriving?.slot !== "paste" && this.refused?.slot !== "paste")
      this.take("paste", "", new Blob([text]));
  }

  /**
   * @param {FileSlot} slot
   * @param {string} name
   * @param {Blob} picked
   */
  async take(slot, name, picked) {
    this.cancel();
    const stop = new AbortController();
    this.arriving = { slot, stop };
    const refused = await this.#read(slot, name.slice(-200), picked, stop.signal);
    if (stop.signal.aborted) return;
    [this.arriving, this.refused] = [null, refused && { ...refused, slot, name }];
    this.#process.changed();
  }

  /**
   * @param {FileSlot} slot
   * @param {string} name
   * @param {Blob} picked
   * @param {AbortSignal} signal
   * @returns {Promise<{fault: Remark, adjust?: () => Promise<void>} | null>}
   */
  async #read(slot, name, picked, signal) {
    if (picked.size > this.#limit) return { fault: remark("too_big", { limit: this.#limit / 2 ** 20 }) };
    // A copy, since the file may change or go while it waits.
    const bytes = await picked.arrayBuffer().catch(() => null);
    if (!bytes) return { fault: remark("unopened") };
    const content = new Blob([bytes]);
    const before = kept.file(slot);
    const edited =
      slot === "paste" &&
      before &&
      (await firstLine(await files.get(before.digest))) === (await firstLine(content))
        ? before
        : undefined;
    const digest = await this.#process.send(content, signal);
    if (!digest) return { fault: remark("failed") };
    const file = { digest, name, reading: (store.get("table", digest) ?? edited)?.reading ?? GUESSED };
    const fault = await this.#process.check(slot, file, content, signal);
    const adopt = async () => {
      await files.put(digest, content);
      if (signal.aborted) return;
      kept.open(slot, file, { like: edited, overBad: this.#process.isRefused(slot) });
      this.#process.retry();
    };
    if (signal.aborted) return null;
    if (fault && HOPELESS.includes(fault.code)) return { fault };
    if (fault && before && !this.#process.isRefused(slot))
      return { fault, adjust: () => adopt().then(() => this.cancel()) };
    await adopt();
    return null;
  }
}
