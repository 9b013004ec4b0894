// Asks Python for each step of the process, in its turn, and sends a file again whenever the server has lost it.

import { backOff } from "../../canvas/web/backoff.js";
import { Channel, newSlot } from "../../canvas/web/channel.js";
import { storedScene } from "../../canvas/web/history.js";
import { files, store } from "../../canvas/web/store/index.js";
import { inBase64 } from "../../canvas/web/ui/dom.js";
import { GUESSED, kept } from "./kept.js";

const KEEP_MS = 30_000;
const WHO = newSlot();

/**
 * @typedef {{[Name in keyof Questions]: Questions[Name]["reply"] extends {ahead: number} ? Name : never}[keyof Questions]} StepName
 */
/**
 * @template {StepName} Name
 * @typedef {Questions[Name]["reply"]} TurnOf
 */

/** @type {(code: string) => {result: null, fault: Remark, ahead: number, share: number}} */
const failed = (code) => ({ result: null, fault: { code, values: {}, warning: true }, ahead: 0, share: 0 });

export class Process {
  /** The slot whose file is on its way to the server. */
  sending = "";
  /** @type {Map<StepName, {asked: string, turn: any}>} */
  #steps = new Map();
  /** What the step on screen is waiting for. A queue holds one place for a tab, so it is one at a time. */
  #wanted = "";
  #changed = () => {};
  #channel;
  #setup;

  /**
   * @param {Site} site
   * @param {DataSetup} setup
   */
  constructor(site, setup) {
    this.#setup = setup;
    this.#channel = new Channel(site.base, () => this.#changed());
    const quiet = new Channel(site.base, () => {});
    const timer = setInterval(() => {
      const { source } = this;
      if (source?.file && !document.hidden && !quiet.busy) quiet.ask("data.keep", { who: WHO, source });
    }, KEEP_MS);
    this.close = () => {
      clearInterval(timer);
      for (const channel of [quiet, this.#channel]) channel.close();
    };
  }

  /** @param {Pane} pane The step on screen. */
  showOn(pane) {
    this.#changed = () => pane.redraw();
    pane.waitsFor = () => this.#channel.busy || !!this.#wanted || !!this.sending;
  }

  get lost() {
    return this.#channel.failing;
  }

  /** @returns {Source | null} null until there is a file. */
  get source() {
    const name = /** @type {Source["name"]} */ (kept.source);
    const file = name === "upload" || name === "paste" ? kept.file(name) : null;
    const points = name === "playground" ? (storedScene("playground")?.points ?? this.#setup.lecture) : [];
    return file === undefined ? null : { name, file, points };
  }

  /**
   * @param {FileSlot} slot
   * @param {string} name
   * @param {Blob} content
   */
  async put(slot, name, content) {
    this.sending = slot;
    this.#changed();
    const { digest } = await this.#channel.ask("data.put", { data: await inBase64(content) });
    if (digest) {
      await files.put(digest, content);
      kept.setFile(slot, {
        digest,
        name: name.slice(-200),
        reading: store.get("table", digest)?.reading ?? GUESSED,
      });
      for (const [step, { turn }] of this.#steps) if (turn.fault) this.#steps.delete(step);
    }
    this.sending = "";
    this.#changed();
  }

  /** @type {(ask: {source: Source, second?: Upload | null}) => Promise<string>} The fault, if a file is gone. */
  async #resend({ source, second }) {
    for (const [slot, file] of /** @type {const} */ ([
      [source.name, source.file],
      ["second", second],
    ])) {
      const content = file && (await files.get(file.digest));
      if (file && !content) return slot === "second" ? "second_again" : `${slot}_again`;
      if (content) await this.#channel.ask("data.put", { data: await inBase64(content) });
    }
    return "";
  }

  /**
   * @template {StepName} Name
   * @param {Name} name
   * @param {Omit<Questions[Name]["ask"], "who">} ask
   * @param {(turn: TurnOf<Name>) => boolean} waiting Told of the place in the queue. False gives the place up.
   * @returns {Promise<TurnOf<Name> | null>}
   */
  async finish(name, ask, waiting, who = newSlot()) {
    for (let resent = 0; ; ) {
      /** @type {any} */
      const turn = await this.#channel.ask(name, /** @type {any} */ ({ ...ask, who }));
      if (turn.error) return failed("failed");
      if (turn.fault?.code === "resend") {
        if (resent++) await backOff(resent);
        const gone = await this.#resend(/** @type {any} */ (ask));
        if (gone) return failed(gone);
      } else if (turn.result || turn.fault) return turn;
      if (!waiting({ ...turn, fault: null })) return null;
    }
  }

  /**
   * How a step stands. Call it in each frame: it asks when the question has changed.
   * @template {StepName} Name
   * @param {Name} name
   * @param {Omit<Questions[Name]["ask"], "who">} ask
   * @returns {TurnOf<Name>}
   */
  step(name, ask) {
    const asked = JSON.stringify([name, ask]);
    const known = this.#steps.get(name);
    const ended = known?.turn.result || known?.turn.fault;
    if (known?.asked === asked && (ended || this.#wanted === asked)) return known.turn;
    const entry = { asked, turn: /** @type {any} */ ({ result: null, fault: null, ahead: 0, share: 0 }) };
    this.#steps.set(name, entry);
    this.#wanted = asked;
    const current = () => this.#wanted === asked && this.#steps.get(name) === entry;
    /** @param {unknown} turn */
    const hear = (turn) => {
      entry.turn = turn;
      this.#changed();
      return current();
    };
    this.finish(name, ask, hear, WHO).then((turn) => {
      if (current()) this.#wanted = "";
      if (turn) hear(turn);
    });
    return entry.turn;
  }

  /**
   * Each step that is ready, up to `last`. `turn` is that of the first which is not.
   * @param {"outline" | "split" | "search" | "cell"} last
   */
  upTo(last) {
    /** @type {{outline?: Outline, parted?: Parted, searched?: Searched, ask?: Omit<AskFit, "who">, turn?: Omit<TurnOf<"data.outline">, "result">}} */
    const found = {};
    const [{ source }, { split, tuning, cell }] = [this, kept.choices];
    if (!source) return { ...found, turn: failed("no_table") };
    const outline = this.step("data.outline", { source });
    found.outline = outline.result ?? undefined;
    if (!outline.result) return { ...found, turn: outline };
    if (outline.result.read.refusal)
      return { ...found, turn: { ...outline, fault: outline.result.read.refusal } };
    if (last === "outline") return found;
    const parted = this.step("data.split", { source, split });
    found.parted = parted.result ?? undefined;
    if (!parted.result || last === "split") return parted.result ? found : { ...found, turn: parted };
    const ask = { source, split, tuning };
    if (last === "cell" && cell) return { ...found, ask: { ...ask, cell } };
    const grid = this.step("data.grid", ask);
    if (!grid.result) return { ...found, turn: grid };
    const search = this.step("data.search", ask);
    found.searched = search.result ?? grid.result;
    return search.result
      ? { ...found, ask: { ...ask, cell: cell ?? search.result.best } }
      : { ...found, turn: search };
  }
}
