// SMO on any scene, a pair at a time, with the dual climbing to its certified optimum.

import { storedScene } from "../../canvas/web/history.js";
import { climb, dualValue } from "../../canvas/web/math/ascent.js";
import { sameProblem } from "../../canvas/web/math/kernels.js";
import { memo } from "../../canvas/web/memo.js";
import { sceneLegend } from "../../canvas/web/panels/headline.js";
import { kernelPanel } from "../../canvas/web/panels/kernel.js";
import { samplePicker } from "../../canvas/web/panels/presets.js";
import { boundaryMarks, pointMarks, ringMarks, witnessMarks } from "../../canvas/web/plot/marks.js";
import { button, tiles } from "../../canvas/web/ui/controls.js";
import { el } from "../../canvas/web/ui/dom.js";
import { legendEntry } from "../../canvas/web/ui/legend.js";
import { halo, player, progressChart } from "./common.js";

const BY_HAND = 3;

/** @param {Board} board */
function otherScenes(board) {
  const { t } = board.words;
  const picker = samplePicker(board, ({ kernel, C, gamma }) => ({ kernel, C, gamma }), { steps: 0 });
  const borrow = () => {
    const scene = storedScene("playground");
    const { layers, values, note, hidden, locked } = board.scene;
    board.edit({ ...scene, layers, note, hidden, locked, values: { ...values, steps: 0 } });
  };
  if (storedScene("playground")) picker.append(button(t("smo.borrow"), borrow));
  const controls = el("div", { class: "svm-stack" }, picker, kernelPanel(board));
  return el("details", {}, el("summary", {}, t("smo.others")), controls);
}

/** @type {BuildStep} */
export default function smoStep(board) {
  const { t, tidy } = board.words;
  let problem = board.scene;
  const solve = memo((/** @type {Scene} */ scene) => {
    const labels = new Set(scene.points.map((point) => point[2]));
    return labels.size === 2 && labels.has(1) && labels.has(-1) ? climb(scene) : null;
  });
  const run = () => {
    if (!sameProblem(problem, board.scene)) problem = board.scene;
    return solve(problem);
  };
  const { count, node } = player(board, () => run()?.length ?? 0);
  const after = memo((/** @type {ReturnType<typeof run>} */ steps, /** @type {number} */ k) =>
    steps?.after(k),
  );
  const now = () => after(run(), count());
  const best = () => (board.model?.converged ? dualValue(board.model) : null);
  const atEnd = () => count() === run()?.length;
  const value = (/** @type {number | null | undefined} */ D) => (typeof D === "number" ? tidy(D, 5) : "—");
  const optimum = () => (board.solution.answer || best() === null ? "" : "≈ ") + value(best());
  return {
    goals: { step: () => count() >= BY_HAND, end: () => atEnd() && !!run()?.finished && best() !== null },
    hints: { endless: () => atEnd() && !run()?.finished },
    values: () => ({ count: count(), hand: BY_HAND }),
    tools: true,
    legend: () => [...sceneLegend(board), legendEntry("ring", t("smo.pair"), { colour: "accent" })],
    panel: [
      node,
      tiles(board, () => [
        { name: t("player.steps"), value: String(count()) },
        { name: t("smo.violators"), value: String(now()?.violations.filter(Boolean).length ?? "—") },
        { name: "<i>D</i>", value: value(now()?.D) },
        { name: t("optimum"), value: optimum() },
      ]),
      progressChart(board, {
        symbol: "<i>D</i>",
        read: () => ({ values: run()?.values ?? [0], count: count(), best: best() }),
      }),
      otherScenes(board),
    ],
    marks() {
      const { model = null, pair = [] } = now() ?? {};
      const halos = pair.map((i) => halo(board.scene.points[i]));
      return [
        ...boundaryMarks(board, model),
        ...witnessMarks(board),
        ...halos,
        ...ringMarks(board, model),
        ...pointMarks(board),
      ];
    },
  };
}
