// Answering on the plot: tapping points, or dragging a line. Either one only fills the form in.

import { lineHandles, ownLine } from "../../canvas/web/input/line.js";
import { along, norm, position, project } from "../../canvas/web/math/geometry.js";
import { lineMark } from "../../canvas/web/plot/marks.js";

// In pixels at the normal font size.
const REACH = 24;

export class Sketch {
  #board;
  #panel;
  #form;
  /** The handles as the form last had them. */
  #written = "";

  /**
   * @param {Board} board
   * @param {import("./problem.js").ProblemPanel} panel
   * @param {ReturnType<typeof import("../../canvas/web/ui/form.js").answerForm>} form
   */
  constructor(board, panel, form) {
    this.#board = board;
    this.#panel = panel;
    this.#form = form;
    board.watch(() => {
      const { committed } = board.history;
      if (this.#drawn < 0 || JSON.stringify(committed.values) === this.#written) return;
      this.#written = JSON.stringify(committed.values);
      const { w, b } = this.#line(committed);
      form.write(
        this.#drawn,
        [...w, b].map((x) => String(Number(x.toPrecision(6)))),
      );
    });
  }

  get #drawn() {
    return this.#panel.problem?.parts.findIndex((part) => "drawn" in part && part.drawn) ?? -1;
  }

  get #tapped() {
    return this.#panel.problem?.parts.findIndex((part) => "taps" in part && part.taps) ?? -1;
  }

  get #points() {
    return this.#panel.problem?.figure?.points ?? [];
  }

  /** True where the plot is the main way to answer. */
  get wanted() {
    return this.#drawn >= 0 || (this.#tapped >= 0 && !!this.#panel.problem?.own);
  }

  /** @param {Scene} scene */
  #line(scene) {
    return ownLine({ ...scene, points: this.#points });
  }

  /**
   * Where the handles start: on the line that was left, or low across the plot.
   * @param {string[][]} answers
   * @returns {Scene["values"]}
   */
  start(answers) {
    const view = this.#panel.problem?.scene.view;
    if (this.#drawn < 0 || !view) return {};
    const [w1, w2, b] = (answers[this.#drawn] ?? []).map(Number);
    /** @type {{w: Vec, b: number}} */
    const line =
      norm([w1, w2]) && Number.isFinite(b) ? { w: [w1, w2], b } : { w: [0, 1], b: 0.75 * view[2] - view[1] };
    const foot = project(view, line.w, line.b);
    const [[p1, p2], [q1, q2]] = [-1, 1].map((way) =>
      along(foot, (0.55 * way * view[2]) / norm(line.w), [line.w[1], -line.w[0]]),
    );
    this.#written = JSON.stringify({ p1, p2, q1, q2 });
    return { p1, p2, q1, q2 };
  }

  handles() {
    return this.#drawn < 0 || this.#panel.frozen ? [] : lineHandles(this.#board);
  }

  /** @param {Vec} at */
  tap(at) {
    const { plot, theme } = this.#board;
    const distances = this.#points.map((point) =>
      norm(along(plot.frame.toPixels(at), -1, plot.frame.toPixels(point))),
    );
    const nearest = Math.min(...distances);
    if (this.#tapped < 0 || this.#panel.frozen || nearest > REACH * theme.scale) return true;
    const [ticked, place] = [this.#form.read()[this.#tapped], String(distances.indexOf(nearest))];
    this.#form.write(
      this.#tapped,
      ticked.includes(place) ? ticked.filter((one) => one !== place) : [...ticked, place],
    );
    return true;
  }

  /** @returns {Mark[]} */
  marks() {
    const { scene } = this.#board;
    const ticked = this.#tapped < 0 ? [] : this.#form.read()[this.#tapped];
    /** @type {Mark[]} */
    const marks = ticked.map((k) => ({
      type: "ring",
      at: position(this.#points[Number(k)]),
      radius: 14,
      colour: "accent",
      width: 2.5,
    }));
    if (this.#drawn < 0) return marks;
    const { w, b } = this.#line(scene);
    marks.push(lineMark(scene.view, w, b, { colour: "accent", width: 3 }));
    for (const { at } of this.handles()) marks.push({ type: "handle", at });
    return marks;
  }
}
