// What follows a dragged point or the probe: the classes' regions, or one machine alone, and the scores.

import { decisionGrid } from "../../../canvas/web/math/field.js";
import { position } from "../../../canvas/web/math/geometry.js";
import { decideAt, Machines, trains } from "../../../canvas/web/math/machines.js";
import { memo } from "../../../canvas/web/memo.js";
import { levelMarks, pointMarks, ringMarks } from "../../../canvas/web/plot/marks.js";
import { regionMarks } from "../../../canvas/web/plot/regions.js";
import { choice } from "../../../canvas/web/ui/controls.js";
import { classIcon, icon } from "../../../canvas/web/ui/icons.js";

/** @typedef {import("../../../canvas/web/math/machines.js").Machine} Machine */

const levelsOf = memo((/** @type {Machine} */ { model, positive, negative }) =>
  levelMarks(decisionGrid(model, model.scene.view), { faint: !model.converged }).map((mark) =>
    mark.type === "area" ? { ...mark, colour: mark.colour === 1 ? positive : (negative ?? "muted") } : mark,
  ),
);

/** @type {(board: Board, machine: Machine) => Mark[]} The points that it never saw are faded. */
const machineMarks = (board, machine) => [
  ...levelsOf(machine),
  ...ringMarks(board, machine.model).filter((mark) => mark.type === "ring"),
  ...pointMarks(board).map((mark) =>
    mark.type === "point" && !trains(machine, mark.label) ? { ...mark, opacity: 0.22 } : mark,
  ),
];

/** @type {(board: Board) => Pick<Drawing, "tools" | "tap">} The first tool moves the probe, to a data point too. */
function tapping(board) {
  const { t } = board.words;
  let [probing, before] = [true, board.scene];
  /** @type {{value: Board["tool"], html: string, name: string}[]} */
  const options = [
    { value: null, html: `<b>x</b><span class="svm-roomy">${t("probe.name")}</span>`, name: t("probe_tool") },
    ...board.classes.map((label) => ({
      value: label,
      html: `${classIcon(label)}<span class="svm-roomy">${board.className(label)}</span>`,
      name: t("tool.add", { label: board.className(label) }),
    })),
    { value: "erase", html: icon("erase"), name: t("tool.erase_long") },
  ];
  /** @param {Board["tool"]} tool */
  const pick = (tool) => {
    probing = tool === null;
    board.tool = tool ?? board.classes[0];
  };
  /** @param {Vec} probe */
  const tap = (probe) => {
    if (probing) board.edit({ probe });
    return probing;
  };
  pick(null);
  board.plot.surface.addEventListener("pointerdown", () => {
    before = board.scene;
  });
  board.plot.surface.addEventListener("pointerup", () => {
    const point = board.scene.points[board.selected ?? -1];
    if (point && board.scene === before && tap(position(point))) board.select(null);
  });
  return { tap, tools: choice(board, t("tool.name"), options, () => (probing ? null : board.tool), pick) };
}

/** @type {MakeDrawing} */
export default (board, source) => {
  const methods = [new Machines("ovr"), new Machines("ovo")];
  const method = () => methods[board.scene.values.ovo ? 1 : 0];
  return {
    ...tapping(board),
    machines: () => method().models,
    marks() {
      const ensemble = method().follow(board, source);
      const { alone, method: name } = source.screen?.data ?? {};
      const machine = name === ensemble.method && ensemble.machines[alone];
      return machine ? machineMarks(board, machine) : [...regionMarks(ensemble), ...pointMarks(board)];
    },
    preview() {
      const { ensemble } = method();
      if (!ensemble?.machines.length || source.screen?.data.method !== ensemble.method) return {};
      const { scores, winner } = decideAt(ensemble, board.scene.probe);
      const named = ensemble.classes.map((label, k) => [board.className(label), scores[k]]);
      return { ...Object.fromEntries(named), winner: classIcon(winner) + board.className(winner) };
    },
  };
};
