// Typed answers: how many are right, each diagnosis by its count, and one wrong line on the plot.

import { norm } from "../../canvas/web/math/geometry.js";
import { levelMarks, linearGrid, pointMarks } from "../../canvas/web/plot/marks.js";
import { button, readout, rebuilt } from "../../canvas/web/ui/controls.js";
import { el } from "../../canvas/web/ui/dom.js";
import { line, plus, slopes } from "../../canvas/web/ui/formula.js";
import { live } from "../../course/web/live.js";
import { countBars } from "./bars.js";

const LISTED = 4;

/** @type {import("./results.js").BuildPicture} */
export function wrongAnswers(board, host, round) {
  const { t, tidy } = board.words;
  let label = "";
  const tally = () => host.tallies.of(round);
  const rows = () => tally()?.bars ?? [];
  const chosen = () => rows().find((row) => row.label === label && row.line);
  const list = () =>
    rows()
      .slice(0, LISTED)
      .map((row) => {
        const node = countBars(row.label, [{ count: row.count, of: tally()?.total ?? 0, tone: row.tone }]);
        const toggle = () => {
          label = label === row.label ? "" : row.label;
          board.redraw();
        };
        const show = button(t(label === row.label ? "typed.hide" : "typed.show"), toggle);
        show.classList.add("svm-link");
        if (row.line) node.firstElementChild?.append(" ", show);
        return node;
      });
  const formula = () => {
    const [w1, w2, b] = chosen()?.line?.map((x) => tidy(x)) ?? [];
    return b ? line(t("typed.answer"), "<i>f</i> =", ...slopes([w1, w2]), plus(b)) : "";
  };
  const drawing = () => (round.scene ? pointMarks(board) : (live.now?.board.activity.marks() ?? []));
  board.main.classList.toggle("svm-plotless", !drawing().length);
  board.foot.append(readout(board, formula, "svm-math svm-centred"));
  return {
    panel: [rebuilt(board, () => [rows(), label], list), el("p", { class: "svm-quiet" }, t("typed.note"))],
    picked: () => chosen()?.seat,
    marks() {
      const [w1 = 0, w2 = 0, b = 0] = chosen()?.line ?? [];
      return [...(norm([w1, w2]) ? levelMarks(linearGrid(board.scene.view, [w1, w2], b)) : []), ...drawing()];
    },
  };
}
