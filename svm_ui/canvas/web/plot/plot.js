// The plot's layers: shaded areas, Plotly's axes, Plotly's curves, the other marks, and a surface for the pointer.

import { extentOf } from "../math/units.js";
import { el, setAttribute } from "../ui/dom.js";
import { layout, lineTrace, margins } from "./figure.js";
import { Frame } from "./frame.js";
import { asLines, OVERHANG, Painter } from "./painter.js";
import { asSvg } from "./svg.js";

const STATIC = { staticPlot: true };

const rim = (/** @type {Theme} */ { scale }) => Math.ceil(OVERHANG * scale);

export class Plot {
  frame = new Frame([0, 0, 5], 300);
  /** Covers exactly the plotting area, and takes the pointer and the keyboard. */
  surface = el("div", { class: "svm-surface", "data-testid": "svm-plot", role: "application", tabindex: 0 });
  #under = new Painter();
  #over = new Painter();
  #graph = el("div", { class: "svm-graph", "aria-hidden": "true" });
  /** A figure apart, because ticks and grid lines are most of the cost of a repaint. */
  #axes = el("div", { class: "svm-axes", "aria-hidden": "true" });
  holder = el(
    "div",
    { class: "svm-holder" },
    this.#under.canvas,
    this.#graph,
    this.#axes,
    this.#over.canvas,
    this.surface,
  );

  #words;
  #observer;
  #width = 0;
  #theme = /** @type {Theme | null} */ (null);
  /** Changes whenever the axes must be drawn again. */
  #look = "";
  #drawn = { look: "", curves: /** @type {unknown[]} */ ([]), areas: /** @type {unknown[]} */ ([]) };
  #last = { marks: /** @type {Mark[]} */ ([]), texts: /** @type {import("./labels.js").Placed[]} */ ([]) };

  /**
   * @param {import("../ui/words.js").Words} words
   * @param {() => void} resized
   */
  constructor(words, resized) {
    this.#words = words;
    this.surface.setAttribute("aria-label", words.t("plot"));
    this.#observer = new ResizeObserver(([entry]) => {
      this.#width = Math.floor(entry.contentRect.width);
      resized();
    });
    this.#observer.observe(this.holder);
  }

  /**
   * Sets the frame that the next marks are drawn in.
   * @param {Scene} scene
   * @param {Theme} theme
   */
  look(scene, theme) {
    const [view, { scaling }] = [extentOf(scene), scene];
    this.#width ||= this.holder.clientWidth;
    this.#theme = theme;
    const look = JSON.stringify([view, scaling, this.#width, theme, devicePixelRatio]);
    if (look === this.#look) return;
    this.#look = look;
    const { l, r, t } = margins(theme);
    const frame = new Frame(view, Math.max(this.#width - l - r, 100), scaling);
    this.frame = frame;
    this.holder.style.cssText = `--left: ${l}px; --top: ${t}px; --size: ${frame.size}px; --rim: ${rim(theme)}px`;
    setAttribute(this.surface, "data-range", frame.axes.flatMap(({ low, high }) => [low, high]).join());
  }

  /**
   * @param {Mark[]} marks
   * @param {Mark[]} cursor The selection and the keyboard's cursor, which stay out of an exported image.
   * @param {Plotly | null} plotly Until it has loaded there are no axes, and the curves are painted as lines.
   * @param {string[]} axes Their names.
   */
  draw(marks, cursor, plotly, axes) {
    const { frame } = this;
    const theme = this.#theme;
    if (!theme) return;
    const curves = marks.filter((mark) => mark.type === "curve");
    const areas = marks.filter((mark) => mark.type === "area");
    const drawn = {
      look: `${this.#look} ${!!plotly}`,
      curves: curves.flatMap(Object.values),
      areas: areas.flatMap(Object.values),
    };
    /** @param {"curves" | "areas"} kind */
    const changed = (kind) =>
      drawn.look !== this.#drawn.look ||
      drawn[kind].length !== this.#drawn[kind].length ||
      drawn[kind].some((value, k) => value !== this.#drawn[kind][k]);
    if (changed("areas")) this.#under.draw(areas, frame, theme);
    /** @type {Mark[]} */
    const names = [
      { type: "text", at: [frame.right, frame.bottom], text: axes[0], colour: "muted", gap: 5 },
      { type: "text", at: [frame.left, frame.top], text: axes[1], colour: "muted", gap: 5 },
    ];
    const rest = [
      ...names,
      ...(plotly ? [] : curves.flatMap(asLines)),
      ...marks.filter((mark) => mark.type !== "area"),
      ...cursor,
    ];
    this.#last = { marks, texts: this.#over.draw(rest, frame, theme, rim(theme)) };

    // Plotly comes last: a canvas that sets a font after it would have the page's styles recomputed.
    const { separators } = this.#words;
    if (plotly && drawn.look !== this.#drawn.look)
      plotly.react(this.#axes, [], layout(frame, theme, separators), STATIC);
    if (plotly && changed("curves")) {
      const traces = curves.map((curve) => lineTrace(curve.paths, curve, theme));
      plotly.react(this.#graph, traces, layout(frame, theme, separators, false), STATIC);
    }
    this.#drawn = drawn;
  }

  /**
   * The plot as it is on screen.
   * @param {[number, string][]} [classes] Labels and their names, for a legend.
   */
  svg(classes = []) {
    const [{ marks, texts }, theme] = [this.#last, /** @type {Theme} */ (this.#theme)];
    return asSvg(marks, texts, this.frame, theme, this.#words.separators, classes);
  }

  /** @param {Plotly | null} plotly */
  destroy(plotly) {
    this.#observer.disconnect();
    plotly?.purge(this.#graph);
    plotly?.purge(this.#axes);
  }
}
