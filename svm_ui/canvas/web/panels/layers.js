// What the plot shows, and how much of the plane.

import { position } from "../math/geometry.js";
import { viewAround } from "../plot/frame.js";
import { button, row, toggle } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { probePanel } from "./probe.js";

/** @type {Layer[]} In the order of scene.py. */
const LAYERS = ["regions", "margin", "alpha", "w", "slack", "probe", "snap", "test", "bare"];
/** @type {Layer[]} "bare" hides these. */
const OF_THE_SVM = ["regions", "margin", "alpha", "w", "slack"];
const ZOOM = 1.5;

/**
 * @param {Board} board
 * @param {Layer} layer
 */
export function layerToggle(board, layer) {
  return toggle(
    board,
    board.words.t(`layer.${layer}`),
    () => board.scene.layers.includes(layer),
    (on) => {
      const { layers, probe, view } = board.scene;
      board.edit({
        layers: LAYERS.filter((name) => (name === layer ? on : layers.includes(name))),
        probe: board.plot.frame.contains(probe) ? probe : position(view),
      });
    },
  );
}

/** @param {Board} board */
export function layersPanel(board) {
  const { t } = board.words;
  /** @param {number} times */
  const zoom = (times) => () => {
    const [x1, x2, half] = board.scene.view;
    const wanted = Number((half * times).toPrecision(2));
    board.edit({ view: [x1, x2, Math.min(Math.max(wanted, 1e-3), 2 * board.setup.limits.coordinate)] });
  };
  const ofTheSvm = OF_THE_SVM.map((layer) => layerToggle(board, layer));
  board.watch(() => {
    for (const node of ofTheSvm)
      node.firstElementChild?.toggleAttribute("disabled", board.scene.layers.includes("bare"));
  });
  return el(
    "div",
    { class: "svm-stack" },
    row(...ofTheSvm, layerToggle(board, "probe"), layerToggle(board, "bare")),
    probePanel(board),
    row(
      button(t("view.closer"), zoom(1 / ZOOM)),
      button(t("view.further"), zoom(ZOOM)),
      button(t("view.fit"), () => board.edit({ view: viewAround(board.scene.points, board.scene.aspect) })),
    ),
  );
}
