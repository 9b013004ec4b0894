// A table in the playground: reading it, and picking its columns and classes. It is loaded only once there is one.

import { goTo, pageAddress } from "../../canvas/web/address.js";
import { files, store } from "../../canvas/web/store/index.js";
import { plottedId, plottedMark } from "../../canvas/web/store/plotted.js";
import { button, row } from "../../canvas/web/ui/controls.js";
import { el, plain } from "../../canvas/web/ui/dom.js";
import { Words } from "../../canvas/web/ui/words.js";
import { HOPELESS } from "../../your_data/web/intake.js";
import { GUESSED, kept } from "../../your_data/web/kept.js";
import { say, select, shown, waitingFor, warning, words } from "../../your_data/web/parts.js";
import { keepPlotted } from "../../your_data/web/plotting.js";
import { Requests, remark } from "../../your_data/web/requests.js";

/** @typedef {Omit<AskPlot, "who">} Question */
/** @typedef {{file: Upload, content?: Blob}} Given A file, with its content while the store lacks it. */

export class TablePanel {
  #board;
  #speaker;
  #limit;
  #requests;
  #stop = new AbortController();
  /** @type {{ahead: number, share: number} | null} */
  #waiting = null;
  /** @type {{fault: Remark, name: string, given?: Given, points: Point[]} | null} It holds until the points change. */
  #refused = null;

  /**
   * @param {Board} board
   * @param {TableWords} said
   * @param {(scene: Scene) => void} place Puts another choice of columns or classes on the plot.
   */
  constructor(board, { labels, mostBytes }, place) {
    const { lang, locale } = board.setup;
    this.#board = board;
    this.#limit = mostBytes;
    this.#speaker = {
      words: new Words({ ...board.setup, lang, locale, labels }),
      setup: { translated: [], names: {} },
    };
    this.#requests = new Requests(board.site.base);
    this.#requests.changed = () => board.redraw();
    board.onDestroy(() => {
      this.#stop.abort();
      this.#requests.close();
    });
    const status = shown(
      board,
      () => this.#status(),
      (status) => this.#say(status),
    );
    status.setAttribute("role", "status");
    const pickers = shown(
      board,
      () => this.#picked(),
      (picked) => this.#pickers(picked, place),
    );
    this.node = el("div", { class: "svm-stack", "data-testid": "svm-table-panel" }, status, pickers);
  }

  get busy() {
    return !!this.#waiting;
  }

  get #record() {
    return store.get("plotted", plottedId(this.#board.scene));
  }

  /** Drops the table that is on its way, and any word about the last one. */
  cancel() {
    this.#stop.abort();
    this.#stop = new AbortController();
    this.#waiting = this.#refused = null;
    this.#board.redraw();
    return this.#stop.signal;
  }

  /**
   * @param {string} name "" for a paste.
   * @param {Blob} picked
   * @param {number} tool The class of rows that have none.
   * @returns {Promise<Scene | null>} null if it was refused, or is no longer wanted.
   */
  async read(name, picked, tool) {
    const signal = this.cancel();
    if (picked.size > this.#limit)
      return this.#refuse(remark("too_big", { limit: this.#limit / 2 ** 20 }), name);
    this.#waiting = { ahead: 0, share: 0 };
    // A copy, since the file may change or go while it waits.
    const bytes = await picked.arrayBuffer().catch(() => null);
    const content = bytes && new Blob([bytes]);
    const digest = content && (await this.#requests.send(content, signal));
    if (signal.aborted) return null;
    if (!content || !digest) return this.#refuse(remark(content ? "failed" : "unopened"), name);
    const file = { digest, name: name.slice(-200), reading: store.get("table", digest)?.reading ?? GUESSED };
    /** @type {Source} */
    const source = { name: name ? "upload" : "paste", file, points: [] };
    return this.#plot({ source, lang: this.#board.setup.lang, tool }, signal, content);
  }

  /**
   * @param {Question} ask
   * @param {AbortSignal} unwanted
   * @param {Blob} [content] Of a file that the store does not have yet.
   */
  async #plot(ask, unwanted, content) {
    const { file } = ask.source;
    /** @param {{ahead: number, share: number}} turn */
    const waiting = (turn) => {
      if (!unwanted.aborted) this.#waiting = turn;
      this.#board.redraw();
      return !unwanted.aborted;
    };
    waiting({ ahead: 0, share: 0 });
    const unkept = file && content ? { [file.digest]: content } : {};
    const turn = await this.#requests.finish("data.plot", ask, waiting, { unwanted, unkept });
    if (turn?.result && file && content) await this.#keep({ file, content });
    if (unwanted.aborted || !turn) return null;
    if (!turn.result)
      return this.#refuse(
        turn.fault ?? remark("failed"),
        content && file ? file.name : "",
        file && content ? { file, content } : undefined,
      );
    this.#waiting = null;
    keepPlotted(ask.source, ask.lang, turn.result);
    this.#board.redraw();
    return turn.result.scene;
  }

  /** @param {Given} given */
  async #keep({ file, content }) {
    if (content) await files.put(file.digest, content);
    kept.remember(file);
  }

  /**
   * @param {Remark} fault
   * @param {string} name
   * @param {Given} [given]
   */
  #refuse(fault, name, given) {
    this.#waiting = null;
    this.#refused = { fault, name, given, points: this.#board.scene.points };
    this.#board.redraw();
    return null;
  }

  /** What there is to say of the table, as HTML. */
  #status() {
    const [speaker, { scene }, record] = [this.#speaker, this.#board, this.#record];
    if (this.#refused?.points !== scene.points) this.#refused = null;
    if (this.#waiting)
      return {
        notes: [waitingFor(speaker, this.#requests, this.#waiting)],
        warnings: [],
        given: undefined,
        waiting: true,
      };
    if (this.#refused) {
      const { fault, name, given } = this.#refused;
      const why = say(speaker, `refusal.${fault.code}`, fault.values);
      const warnings = [name ? `${say(speaker, "data.turned_down", { file: name })} ${why}` : why];
      return { notes: [], warnings, given: HOPELESS.includes(fault.code) ? undefined : given };
    }
    if (!record || record.mark !== plottedMark(scene)) return null;
    const { rows, drawn, others, incomplete, warnings } = record.choices;
    const { file } = record.source;
    return {
      notes: [
        ...(drawn < rows ? [say(speaker, "plot.sample", { drawn, rows })] : []),
        ...(others ? [say(speaker, "plot.others", { count: others })] : []),
        ...(incomplete ? [say(speaker, "plot.incomplete", { count: incomplete })] : []),
      ],
      warnings: warnings.map(({ code, values }) => say(speaker, `note.${code}`, values)),
      given: file ? { file } : undefined,
    };
  }

  /** @param {{notes: string[], warnings: string[], given?: Given, waiting?: boolean}} status */
  #say({ notes, warnings, given, waiting }) {
    // On a slide this panel is behind a button.
    if (!waiting && !this.node.closest(".svm-tabs")?.getClientRects().length && this.#fresh)
      this.#board.notify(plain([...warnings, ...notes][0] ?? ""));
    this.#fresh = !!waiting;
    const reread = async () => {
      if (!given) return;
      const slot = given.file.name ? "upload" : "paste";
      await this.#keep(given);
      kept.open(slot, given.file);
      goTo(pageAddress(this.#board.site.base, `your_data?data=${slot}`));
    };
    const remedy = given ? [row(button(this.#speaker.words.t("data.adjust"), reread))] : [];
    return [
      ...(notes.length ? [words(notes.join(" "), "svm-message")] : []),
      ...warning(warnings, ...remedy),
    ];
  }

  /** True while the next thing to say is the outcome of a reading. */
  #fresh = false;

  #picked() {
    const [{ names }, record] = [this.#board.scene, this.#record];
    return names && record ? { names, record, attempt: this.busy } : null;
  }

  /**
   * @param {{names: Names, record: import("../../canvas/web/store/kinds.js").Value<"plotted">}} picked
   * @param {(scene: Scene) => void} place
   */
  #pickers({ names: { axes, classes }, record: { source, lang, choices } }, place) {
    const { t } = this.#speaker.words;
    /** @param {Partial<Question>} changes */
    const pick = async (changes) => {
      const ask = { source, lang, label: choices.label, columns: axes, classes, ...changes };
      const scene = await this.#plot(ask, this.cancel());
      if (scene) place(scene);
    };
    /** @type {(label: string, options: string[], chosen: string, set: (name: string) => void) => HTMLElement[]} */
    const menu = (label, options, chosen, set) =>
      options.length > 1
        ? [
            select(
              t(label),
              options.map((name) => [name, name]),
              chosen,
              set,
            ),
          ]
        : [];
    /** @type {(pair: [string, string], k: number, name: string) => [string, string]} Choosing the other one swaps them. */
    const changed = (pair, k, name) => {
      const other = pair[1 - k] === name ? pair[k] : pair[1 - k];
      return k ? [other, name] : [name, other];
    };
    const menus = [
      ...["plot.across", "plot.up"].flatMap((label, k) =>
        menu(label, choices.columns, axes[k], (name) => pick({ columns: changed(axes, k, name) })),
      ),
      ...["plot.positive", "plot.negative"].flatMap((label, k) =>
        menu(label, choices.classes, classes[k], (name) => pick({ classes: changed(classes, k, name) })),
      ),
      ...menu("plot.label", choices.labels, choices.label, (label) => pick({ label, classes: null })),
    ];
    return [el("div", { class: "svm-grid svm-plotted" }, ...menus)];
  }
}
