// The empty street around a line, and how wide it is beside the best one.

import { addressWith, goTo } from "../../canvas/web/address.js";
import { lineHandles, ownLine } from "../../canvas/web/input/line.js";
import { fitted } from "../../canvas/web/panels/linear.js";
import { streetMarks, widthOf } from "../../canvas/web/plot/street.js";
import { bars } from "../../canvas/web/ui/bars.js";
import { button, leadingAway, readout, row } from "../../canvas/web/ui/controls.js";
import { line, live } from "../../canvas/web/ui/formula.js";
import { newPoints, ownLegend, ownMarks, wrongCount } from "./own.js";

/** @param {Scene} scene */
const ownWidth = (scene) => widthOf(scene, ownLine(scene));

/** @type {(board: Board) => number} The student's width as a share of the best. */
const shareOf = (board) => (ownWidth(board.scene) * (fitted(board)?.wNorm ?? 0)) / 2;

/** @type {(board: Board) => boolean} */
const isWide = (board) => shareOf(board) >= /** @type {{share: number}} */ (board.setup.options).share;

/**
 * The two widths as bars. The best one has no number until it is revealed.
 * @param {Board} board
 * @param {{revealed: boolean}} state
 */
export function widthBars(board, { revealed }) {
  const { t, num } = board.words;
  const comparison = () => {
    const best = fitted(board);
    if (!best) return "";
    const M = revealed ? best.about + num(2 / best.wNorm) : "?";
    const fill = `background: var(--${isWide(board) ? "good" : "fill"})`;
    return bars([
      {
        name: t("bar.own"),
        value: num(ownWidth(board.scene)),
        parts: [{ share: shareOf(board), style: fill }],
      },
      { name: t("bar.best"), value: M, parts: [{ share: 1, style: "background: var(--muted)" }] },
    ]);
  };
  return readout(board, comparison, "svm-bars");
}

/**
 * @param {Board} board
 * @returns {StepView}
 */
export default function streetStep(board) {
  const { t, num, percent } = board.words;
  const verdict = () => {
    const best = fitted(board);
    if (!best) return "";
    // Rounded down, so that the task is never shown as met before it is.
    const reached = best.about + live(percent(Math.floor(1000 * shareOf(board) + 1e-6) / 1000));
    return wrongCount(board.scene)
      ? t("street.none", { count: wrongCount(board.scene) })
      : t("street.share", { share: reached });
  };

  return {
    goals: { widen: () => isWide(board) },
    line: () => ownLine(board.scene),
    fixed: true,
    more: [newPoints(board)],
    handles: () => lineHandles(board),
    legend: () => ownLegend(board),
    marks: () => [...streetMarks(board, ownLine(board.scene), "accent"), ...ownMarks(board)],
    panel: [
      widthBars(board, { revealed: false }),
      readout(board, verdict, "svm-math svm-centred"),
      readout(
        board,
        () =>
          wrongCount(board.scene)
            ? ""
            : line(
                `${t("street.width")} = 2 · ${t("street.nearest")}`,
                `= 2 · ${live(num(ownWidth(board.scene) / 2))} = ${live(num(ownWidth(board.scene)))}`,
              ),
        "svm-math svm-centred",
      ),
      row(
        leadingAway(button(t("street.reveal"), () => goTo(addressWith({ part: "best" })), { primary: true })),
      ),
    ],
  };
}
