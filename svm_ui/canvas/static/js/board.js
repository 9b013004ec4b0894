// A canvas on the page. It joins the scene, the line to Python, the plot and an activity, one frame at a time.

import { Keyboard } from "./input/keyboard.js";
import { listenToPointer } from "./input/pointer.js";
import { Live } from "./model/live.js";
import { spokenResult } from "./panels/status.js";
import { Plot } from "./plot/plot.js";
import { storeFor } from "./store.js";
import { el, setText } from "./ui/dom.js";
import { dismissConnectionDialog } from "./ui/offline.js";
import { readTheme } from "./ui/theme.js";
import { Words } from "./ui/words.js";
import { Wire } from "./wire.js";

const NOTICE_MS = 7000;

export class Board {
  /**
   * What a tap does: add a point with this label, "erase", "flip", or nothing.
   * @type {number | "erase" | "flip" | null}
   */
  tool = null;
  /** The labels that a point can have. */
  classes = [1, -1];
  /** @type {(label: number) => string} */
  className = (label) => this.words.sign(label);
  /**
   * The index of the highlighted point.
   * @type {number | null}
   */
  selected = null;
  /** @type {Solution} */
  solution = { status: "empty", model: null, answer: null };
  /**
   * What the page's `extra` returned, and the scene that it was computed for.
   * @type {{value: unknown, scene: Scene} | null}
   */
  extra = null;
  /** @type {Activity} */
  activity = { marks: () => [] };

  /** Above the plot. */
  top = el("div", { class: "svm-top" });
  /** Under the plot. */
  foot = el("div", { class: "svm-foot" });
  /** Beside the plot, or under it on a phone. */
  side = el("div", { class: "svm-side" });
  /** Under both, at full width. */
  below = el("div", { class: "svm-below" });

  #badge = el("div", { class: "svm-badge", role: "status" });
  #voice = el("div", { class: "svm-unseen", "aria-live": "polite", "aria-atomic": "true" });
  #live = new Live();
  /** @type {(() => void)[]} */
  #watchers = [];
  /** @type {(() => void)[]} */
  #cleanups = [];
  #request = 0;
  #notice = { text: "", timer: 0 };
  #said = "";
  #spoken = /** @type {Scene | null} */ (null);
  #closed = false;
  #host;
  #wire;
  #keyboard;

  /**
   * @param {Host} host
   * @param {Setup} setup
   * @param {string} version
   * @param {Plotly} plotly
   * @param {string} base
   */
  constructor(host, setup, version, plotly, base) {
    this.#host = host;
    this.setup = setup;
    this.plotly = plotly;
    this.base = base;
    this.words = new Words(setup.lang, setup.labels);
    this.store = storeFor(setup);
    this.theme = readTheme(host.parentElement);
    this.plot = new Plot(plotly, this.words, () => this.hear(this.#host));
    this.#keyboard = new Keyboard(this);
    this.#wire = new Wire({
      send: (request) =>
        this.#host.setStateValue("request", { ...request, origin: setup.origin, setup: version }),
      answered: (scene, reply) => {
        if (reply.answer) this.#live.certify(scene, reply.answer);
        this.extra = { value: reply.extra, scene };
      },
      refused: () => {
        this.notify(this.words.t("refused"));
        this.store.restore(this.extra?.scene ?? setup.start);
      },
      overdue: () => this.redraw(),
    });
    this.plot.holder.append(this.#badge);
    const stage = el(
      "div",
      { class: "svm-stage" },
      this.top,
      this.plot.holder,
      this.#keyboard.help,
      this.foot,
    );
    this.root = el(
      "div",
      { class: `svm svm-${setup.activity}`, "data-testid": "svm-canvas", "data-state": "waiting" },
      el("div", { class: "svm-main" }, stage, this.side),
      this.below,
      this.#voice,
    );
    listenToPointer(this);
    dismissConnectionDialog(this);
  }

  /** The scene on screen. */
  get scene() {
    return this.store.scene;
  }

  /** The scene's SVM: certified where `solution.answer` is set, and otherwise a preview. */
  get model() {
    return this.solution.model;
  }

  /** True when Python has answered for the scene on screen. */
  get settled() {
    return this.extra?.scene === this.scene && !this.#wire.busy;
  }

  /** @param {(board: Board) => Activity} activity */
  start(activity) {
    this.activity = activity(this);
    this.store.onChange = () => {
      this.#wire.want(this.store.committed);
      this.redraw();
    };
    this.store.onChange();
  }

  /**
   * Takes in the page's theme and size, and Python's reply if there is one.
   * @param {Host} host
   * @param {Reply} [reply]
   */
  hear(host, reply) {
    this.#host = host;
    this.theme = readTheme(host.parentElement);
    if (reply) this.#wire.receive(reply);
    this.redraw();
  }

  /**
   * A finished edit. During a gesture use `store.move`, and `store.commit` at its end.
   * @param {Changes} changes
   */
  edit(changes) {
    this.store.move(changes);
    this.store.commit();
  }

  /**
   * The changes that set some of a lesson's own values.
   * @param {Record<string, number>} values
   * @returns {Changes}
   */
  withValues(values) {
    return { values: { ...this.scene.values, ...values } };
  }

  /** @param {number | null} index */
  select(index) {
    this.selected = index;
    this.redraw();
  }

  /** @param {{kind: string} & Record<string, unknown>} question */
  ask(question) {
    const told = this.#wire.ask(question);
    this.redraw();
    return told;
  }

  /**
   * Runs `update` in every frame, after the plot is drawn. It should touch the page only where something changed.
   * @param {() => void} update
   */
  watch(update) {
    this.#watchers.push(update);
  }

  /** @param {() => void} cleanup Runs when the canvas leaves the page. */
  onDestroy(cleanup) {
    this.#cleanups.push(cleanup);
  }

  /**
   * Shows a short message over the plot for a few seconds.
   * @param {string} text
   */
  notify(text) {
    clearTimeout(this.#notice.timer);
    this.#notice = { text, timer: text ? setTimeout(() => this.notify(""), NOTICE_MS) : 0 };
    this.redraw();
  }

  /**
   * Has a screen reader say this before the next result.
   * @param {string} text
   */
  say(text) {
    this.#said = text;
    setText(this.#voice, text);
  }

  redraw() {
    if (this.#closed) return;
    this.root.dataset.points = String(this.scene.points.length);
    if (!this.settled) this.root.dataset.state = "waiting";
    this.#request ||= requestAnimationFrame(() => this.#paint());
  }

  #paint() {
    this.#request = 0;
    const { scene, words } = this;
    if (this.selected !== null && this.selected >= scene.points.length) this.selected = null;
    if (this.setup.solves) this.solution = this.#live.solve(scene);
    const { status } = this.solution;
    this.plot.look(scene.view, this.theme);
    this.plot.draw(this.activity.marks(), this.#keyboard.marks());
    for (const update of this.#watchers) update();

    const unsure = ["computing", "diverged", "stuck"].includes(status) ? words.t(`preview.${status}`) : "";
    setText(
      this.#badge,
      this.#notice.text || [this.#wire.late ? words.t("waiting") : "", unsure].join(" ").trim(),
    );
    this.root.dataset.theme = this.theme.dark ? "dark" : "light";
    this.root.dataset.state = this.settled ? "settled" : "waiting";
    if (this.settled && this.setup.solves && this.#spoken !== scene) {
      this.#spoken = scene;
      setText(this.#voice, `${this.#said} ${spokenResult(this)}`.trim());
      this.#said = "";
    }
    if (status === "computing") this.redraw();
  }

  destroy() {
    this.#closed = true;
    this.store.onChange = () => {};
    this.store.commit();
    this.#wire.close();
    cancelAnimationFrame(this.#request);
    for (const cleanup of this.#cleanups) cleanup();
    this.plot.destroy();
    this.root.remove();
  }
}
