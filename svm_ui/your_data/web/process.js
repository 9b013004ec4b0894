// Asks Python for each step of the process, and keeps the answers.

import { Channel, newSlot } from "../../canvas/web/channel.js";
import { storedScene } from "../../canvas/web/history.js";
import { Intake } from "./intake.js";
import { kept } from "./kept.js";
import { failed, Requests, unanswered } from "./requests.js";

const KEEP_MS = 30_000;
const WHO = newSlot();

/** @typedef {import("./requests.js").StepName} StepName */
/**
 * @template {StepName} Name
 * @typedef {import("./requests.js").TurnOf<Name>} TurnOf
 */

export class Process extends Requests {
  /** Of the file that is being checked, how many are ahead of it. */
  #ahead = 0;
  /** @type {Map<StepName, {asked: string, turn: any}>} */
  #steps = new Map();
  /** What the step on screen is waiting for. A queue holds one place for a tab, so it is one at a time. */
  #wanted = "";
  #stop = new AbortController();
  #setup;
  #stopKeeping;

  /**
   * @param {Site} site
   * @param {DataSetup} setup
   */
  constructor(site, setup) {
    super(site.base);
    this.#setup = setup;
    this.intake = new Intake(this, setup.most.bytes);
    const quiet = new Channel(site.base, () => {});
    const timer = setInterval(() => {
      const { source } = this;
      if (source?.file && !document.hidden && !quiet.busy) quiet.ask("data.keep", { who: WHO, source });
    }, KEEP_MS);
    this.#stopKeeping = () => {
      clearInterval(timer);
      quiet.close();
    };
  }

  close() {
    this.#stopKeeping();
    this.intake.cancel();
    super.close();
  }

  /** @param {Pane} pane The step on screen. */
  showOn(pane) {
    this.changed = () => pane.redraw();
    pane.waitsFor = () => this.busy || !!this.#wanted || !!this.intake.arriving;
  }

  /** @returns {Source | null} null until there is a file. */
  get source() {
    const name = /** @type {Source["name"]} */ (kept.source);
    const file = name === "upload" || name === "paste" ? kept.file(name) : null;
    if (name !== "playground") return file === undefined ? null : { name, file, points: [] };
    const { points = this.#setup.lecture, names, scaling } = storedScene("playground") ?? {};
    return { name, file: null, points, names, scaling };
  }

  /**
   * Why a file that the server now has cannot go into a slot, if there is a reason.
   * @param {FileSlot} slot
   * @param {Upload} file
   * @param {Blob} content
   * @param {AbortSignal} unwanted
   */
  async check(slot, file, content, unwanted) {
    /** @param {{ahead: number}} turn */
    const waiting = ({ ahead }) => {
      this.#ahead = ahead;
      this.changed();
      return !unwanted.aborted;
    };
    const more = { unwanted, unkept: { [file.digest]: content } };
    const { ask } = slot === "second" ? this.upTo("cell") : {};
    const turn = await (slot === "second"
      ? ask && this.finish("data.second", { ...ask, second: file }, waiting, more)
      : this.finish("data.outline", { source: { name: slot, file, points: [] } }, waiting, more));
    this.#ahead = 0;
    return turn?.fault ?? turn?.result?.read.refusal;
  }

  /** @param {FileSlot} slot Whether its file is known not to read. */
  isRefused(slot) {
    const known = this.#steps.get(slot === "second" ? "data.second" : "data.outline");
    const file = kept.file(slot);
    return !!file && !!known?.asked.includes(JSON.stringify(file)) && !!known.turn.result?.read.refusal;
  }

  /** Asks again for the steps that failed. */
  retry() {
    for (const [step, { turn }] of this.#steps) if (turn.fault) this.#steps.delete(step);
    this.changed();
  }

  /**
   * How a step stands. Call it in each frame: it asks when the question has changed.
   * @template {StepName} Name
   * @param {Name} name
   * @param {Omit<Endpoints[Name]["ask"], "who">} ask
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
    this.#stop.abort();
    this.#stop = new AbortController();
    const current = () => this.#wanted === asked && this.#steps.get(name) === entry;
    /** @param {unknown} turn */
    const hear = (turn) => {
      entry.turn = turn;
      this.changed();
      return current();
    };
    this.finish(name, ask, hear, { who: WHO, unwanted: this.#stop.signal }).then((turn) => {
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
    /** @type {{outline?: Outline, partition?: Partition, searched?: Searched, ask?: Omit<AskTest, "who" | "lang">, turn?: Omit<TurnOf<"data.outline">, "result">}} */
    const found = {};
    const [{ source }, { split, tuning, cell }] = [this, kept.choices];
    const { arriving, refused } = this.intake;
    // No step may go on with the old rows while there are newer ones.
    if (arriving?.slot === kept.source) return { ...found, turn: { ...unanswered(), ahead: this.#ahead } };
    if (kept.source === "paste" && kept.draft !== null)
      return { ...found, turn: refused?.slot === "paste" ? unanswered(refused.fault) : failed("no_table") };
    if (!source) return { ...found, turn: failed("no_table") };
    const outline = this.step("data.outline", { source });
    found.outline = outline.result ?? undefined;
    if (!outline.result) return { ...found, turn: outline };
    if (outline.result.read.refusal)
      return { ...found, turn: { ...outline, fault: outline.result.read.refusal } };
    if (last === "outline") return found;
    const partition = this.step("data.split", { source, split });
    found.partition = partition.result ?? undefined;
    if (!partition.result || last === "split")
      return partition.result ? found : { ...found, turn: partition };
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
