// The playground: the plot, the kernel and C, with the rest in tabs.

import { namesAScene } from "../../canvas/web/address.js";
import { isTask } from "../../canvas/web/history.js";
import { hasUnits, NO_UNITS } from "../../canvas/web/math/units.js";
import { headline, sceneLegend } from "../../canvas/web/panels/headline.js";
import { kernelPanel } from "../../canvas/web/panels/kernel.js";
import { layersPanel, layerToggle } from "../../canvas/web/panels/layers.js";
import { probeHandles, probeMarks } from "../../canvas/web/panels/probe.js";
import { solutionPanel } from "../../canvas/web/panels/solution.js";
import { statusPanel } from "../../canvas/web/panels/status.js";
import { toolbar } from "../../canvas/web/panels/toolbar.js";
import { viewAround } from "../../canvas/web/plot/frame.js";
import { sceneMarks } from "../../canvas/web/plot/marks.js";
import { ruler } from "../../canvas/web/plot/ruler.js";
import { testLegend, testMarks } from "../../canvas/web/plot/testset.js";
import { button, governed, tabs } from "../../canvas/web/ui/controls.js";
import { el, setText } from "../../canvas/web/ui/dom.js";
import { legendRow } from "../../canvas/web/ui/legend.js";
import { entryPanel } from "./entry.js";
import { presetControls } from "./presets.js";
import { sharePanel } from "./share.js";
import { testPanel } from "./testing.js";

/**
 * A teacher's instructions, and the way back to a free playground.
 * @param {Board} board
 */
function taskBanner(board) {
  const { t } = board.words;
  const text = el("p");
  const leave = button(t("task.leave"), () => board.history.leaveTask());
  leave.classList.add("svm-link");
  const node = el("div", { class: "svm-task svm-banner", hidden: true }, text, leave);
  board.watch(() => {
    node.toggleAttribute("hidden", !isTask(board.scene));
    setText(text, board.scene.note || t("task.limited"));
  });
  return node;
}

/** @param {Board} board In a table's own units the width on screen would not be M. */
function marginMarks(board) {
  const { layers, hidden } = board.scene;
  const wanted = layers.includes("margin") && !layers.includes("bare") && !hidden.includes("numbers");
  return wanted && !hasUnits(board.scene) ? ruler(board, { width: board.words.t("margin") }) : [];
}

/**
 * @param {Board} board
 * @param {{name: string, body: HTMLElement}} [first] A teacher's tab, which comes first and replaces sharing.
 * @returns {Activity}
 */
export function playground(board, first) {
  const { t } = board.words;
  const { menu, settings } = presetControls(board);
  // A table's axes go with its points.
  const plane = () =>
    hasUnits(board.scene) && { ...NO_UNITS, view: viewAround([]), probe: board.setup.start.probe };
  const clear = button(t("tool.clear"), () => board.edit({ points: [], population: null, ...plane() }), {
    icon: "clear",
    bare: true,
  });
  const more = [governed(board, ["points"], clear), governed(board, ["points", "data"], menu)];
  const data = entryPanel(board);
  data.prepend(settings);
  data.append(layerToggle(board, "snap"));
  board.watch(() => settings.toggleAttribute("hidden", hasUnits(board.scene)));
  /** @param {Control[]} controls */
  const shown =
    (...controls) =>
    () =>
      !controls.some((name) => board.scene.hidden.includes(name));

  const solution = solutionPanel(board);
  // Whoever was sent a scene has come for its numbers. Others meet the symbols when they ask for them.
  const plain = !first && !board.root.matches(".svm-slide") && !namesAScene() && !isTask(board.scene);
  board.watch(() => board.root.toggleAttribute("data-plain", plain && !!solution.hidden));

  board.root.prepend(taskBanner(board));
  board.top.append(toolbar(board, { more }));
  board.foot.append(legendRow(board, () => [...sceneLegend(board), ...testLegend(board)]));
  board.side.append(
    kernelPanel(board),
    governed(board, ["numbers"], headline(board)),
    testPanel(board),
    statusPanel(board, { remarks: !board.root.matches(".svm-slide") }),
    tabs(
      board,
      [
        ...(first ? [first] : []),
        { name: t("tab.solution"), body: solution, offered: shown("solution") },
        {
          name: t("tab.data"),
          body: el("div", {}, governed(board, ["points", "data"], data)),
          offered: shown("points", "data"),
        },
        {
          name: t("tab.layers"),
          body: el("div", {}, governed(board, ["layers"], layersPanel(board))),
          offered: shown("layers"),
        },
        ...(first ? [] : [{ name: t("tab.share"), body: sharePanel(board) }]),
      ],
      plain,
    ),
  );
  return {
    marks: () => [...testMarks(board), ...sceneMarks(board), ...marginMarks(board), ...probeMarks(board)],
    handles: () => probeHandles(board),
  };
}
