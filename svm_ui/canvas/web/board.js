// A canvas on the page. It joins the scene, the channel to Python, the plot and an activity, one frame at a time.

import { historyFor } from "./history.js";
import { Keyboard } from "./input/keyboard.js";
import { listenToPointer } from "./input/pointer.js";
import { Latest } from "./latest.js";
import { hasTwin } from "./math/kernels.js";
import { Live } from "./math/live.js";
import { startFrom } from "./math/model.js";
import { Pane } from "./pane.js";
import { spokenResult } from "./panels/status.js";
import { Plot } from "./plot/plot.js";
import { alike } from "./store/records.js";
import { el, setText } from "./ui/dom.js";

const NOTICE_MS = 7000;
/** @type {Reply<"scene">} */
const NOTHING = { answer: null, extra: null };

/** @typedef {{scene: Scene, context: object}} Gesture */

/** @extends {Pane<Setup>} */
export class Board extends Pane {
  /**
   * What a tap does: add a point with this label, "erase", "flip", or nothing.
   * @type {number | "erase" | "flip" | null}
   */
  tool = null;
  /** The labels that a point can have. */
  classes = [1, -1];
  /** @type {(label: number) => string} As text, which may be a user's. */
  className = (label) => this.scene.names?.classes[label > 0 ? 0 : 1] ?? this.words.sign(label);
  /**
   * The index of the highlighted point.
   * @type {number | null}
   */
  selected = null;
  /** @type {Solution} */
  solution = { status: "empty", model: null, answer: null };
  /** @type {Activity} */
  activity = { marks: () => [] };

  /**
   * The controls that the page has, whether or not a teacher's link allows them.
   * @type {Set<Control>}
   */
  controls = new Set();

  /** What Python is told beside the scene. It is the same object until it changes. */
  context = {};
  /** @type {Refusal | null} Why Python has no answer for the scene. */
  refusal = null;

  /** Above the side, or above the plot on a phone. */
  guide = el("div", { class: "svm-guide" });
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
  #notice = { text: "", timer: 0 };
  #said = "";
  #spoken = /** @type {Scene | null} */ (null);
  /** @type {{value: unknown, scene: Scene, context: object} | null} */
  #answered = null;
  /** @type {Gesture | null} */
  #wanted = null;
  #latest;
  #keyboard;

  /**
   * @param {Site} site
   * @param {Setup} setup
   */
  constructor(site, setup) {
    super(site, setup);
    this.history = historyFor(setup);
    this.plot = new Plot(this.words, () => this.restyle());
    this.#keyboard = new Keyboard(this);
    this.#latest = new Latest(
      async (/** @type {Gesture} */ { scene, context }, place) => {
        if (setup.reply) return setup.reply;
        const [asked, known] = [JSON.stringify([setup.lang, context]), this.history.answered];
        if (known?.asked === asked && known.scene === scene) return known.reply;
        const reply = setup.endpoint
          ? await this.channel.ask(setup.endpoint, this.askFor(scene, context), place)
          : NOTHING;
        if (!reply.error) this.history.answered = { asked, scene, reply };
        return reply;
      },
      (gesture, reply) => this.#hear(gesture, reply),
    );
    this.plot.holder.append(this.#badge);
    const stage = el(
      "div",
      { class: "svm-stage" },
      this.top,
      this.plot.holder,
      this.#keyboard.help,
      this.foot,
    );
    this.main = el("div", { class: "svm-main" }, this.guide, stage, this.side);
    this.root.append(this.main, this.below, this.#voice);
    listenToPointer(this);
  }

  /** The scene on screen. */
  get scene() {
    return this.history.scene;
  }

  /** The names of the two predictors, as text. */
  get axes() {
    return this.activity.axes ?? this.scene.names?.axes ?? ["x₁", "x₂"];
  }

  /** The scene's SVM: certified where `solution.answer` is set, and otherwise a preview. */
  get model() {
    return this.solution.model;
  }

  /** True when Python has answered for the scene on screen. */
  get settled() {
    const answered = this.#answered?.scene === this.scene && this.#answered.context === this.context;
    return (answered || this.refusal?.error === "lesson") && super.settled;
  }

  /**
   * What the page's endpoint added to the last answer, and the scene that it was for.
   * @template {SceneEndpoint} Name
   * @param {Name} name
   */
  extra(name) {
    const answered = name === this.setup.endpoint ? this.#answered : null;
    return /** @type {{value: Endpoints[Name]["reply"]["extra"]} & Gesture | null} */ (answered);
  }

  /** @param {(board: Board) => Activity} activity */
  start(activity) {
    this.activity = activity(this);
    this.history.onChange = () => {
      this.#ask();
      this.redraw();
    };
    this.history.onChange();
    // After the first picture, because reading Plotly holds a phone up for seconds.
    requestAnimationFrame(() => setTimeout(() => this.withPlotly()));
    return this;
  }

  /**
   * True when the student has this control at hand.
   * @param {Control} control
   */
  offers(control) {
    const has = control === "points" ? !this.activity.fixed : this.controls.has(control);
    return has && !this.history.forbids(control);
  }

  #ask() {
    const [scene, context] = [this.history.committed, this.activity.context?.() ?? {}];
    if (!alike(context, this.context)) this.context = context;
    if (this.#wanted?.scene === scene && this.#wanted.context === this.context) return;
    this.#wanted = { scene, context: this.context };
    this.#latest.want(this.#wanted);
  }

  /**
   * With the α on screen, for Python to start from where it does not go through cvxpy.
   * @param {Scene} scene
   * @param {object} context
   */
  askFor(scene, context) {
    const models = { ...(this.model && { "": this.model }), ...this.activity.machines?.() };
    const starts = Object.entries(models).map(([name, model]) => [name, startFrom(model)]);
    return {
      ...context,
      scene,
      lang: this.setup.lang,
      field: !hasTwin(scene),
      starts: Object.fromEntries(starts),
    };
  }

  /**
   * @param {Gesture} gesture
   * @param {Reply<SceneEndpoint>} reply
   */
  #hear(gesture, reply) {
    const { error, answer, extra } = reply;
    this.refusal = reply.error === undefined ? null : reply;
    if (error === undefined) {
      if (answer) this.#live.certify(gesture.scene, answer);
      this.#answered = { value: extra, ...gesture };
    } else if (error === "refused" && gesture.scene === this.history.committed) {
      const accepted = this.#answered?.scene ?? this.setup.start;
      this.notify(this.words.t("refused"));
      if (accepted !== gesture.scene) this.history.restore(accepted);
    }
    this.redraw();
  }

  /**
   * For an answer that comes by another way than the channel.
   * @param {Scene} scene
   * @param {Answer} answer
   */
  certify(scene, answer) {
    this.#live.certify(scene, answer);
    this.redraw();
  }

  /**
   * A finished edit. During a gesture use `history.move`, and `history.commit` at its end.
   * @param {Changes} changes
   */
  edit(changes) {
    this.history.move(changes);
    this.history.commit();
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
    this.root.dataset.points = String(this.scene.points.length);
    super.redraw();
  }

  paint() {
    const { scene, words } = this;
    if (this.selected !== null && this.selected >= scene.points.length) this.selected = null;
    this.#ask();
    if (this.setup.solves) this.solution = this.#live.solve(scene);
    const { status } = this.solution;
    this.plot.look(scene, this.theme);
    this.plot.draw(this.activity.marks(), this.#keyboard.marks(), this.plotly, this.axes);
    // What was drawn may have earned a tick, which Python is told of.
    this.#ask();
    super.paint();
    if (!this.plotly) this.root.dataset.state = "waiting";

    const unsure = ["computing", "diverged", "stuck"].includes(status) ? words.t(`preview.${status}`) : "";
    const working = this.channel.slow && !this.channel.failing ? words.t("working") : "";
    setText(this.#badge, this.#notice.text || `${working} ${unsure}`.trim());
    if (this.settled && this.setup.solves && this.#spoken !== scene) {
      this.#spoken = scene;
      setText(this.#voice, `${this.#said} ${spokenResult(this)}`.trim());
      this.#said = "";
    }
    if (status === "computing") this.redraw();
  }

  destroy() {
    this.history.onChange = () => {};
    this.history.commit();
    this.#latest.close();
    super.destroy();
    this.plot.destroy(this.plotly);
  }
}
