// The kernel picker with its formula, and the sliders for C and the kernel's parameters.

import { hasTwin, KERNELS } from "../math/kernels.js";
import { choice, governed, readout } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { evenStops, logStops, slider } from "../ui/slider.js";
import { signed } from "../ui/words.js";
import { scalingPanel } from "./units.js";

const SLIDERS = {
  gamma: { symbol: "γ", stops: logStops(-3, 3) },
  degree: { symbol: "d", stops: evenStops(1, 8, 1) },
  r: { symbol: "r", stops: evenStops(0, 5, 0.25) },
  kappa: { symbol: "κ", stops: logStops(-3, 1) },
  theta: { symbol: "θ", stops: evenStops(-5, 5, 0.25) },
};

/**
 * @param {Board} board
 * @param {{hard?: boolean, stops?: number[]}} [has] The hard margin is the last stop, unless it is left out.
 */
export function costSlider(board, { hard = true, stops = logStops(-3, 4) } = {}) {
  const { t, num } = board.words;
  const control = slider(board, {
    symbol: "C",
    name: t("slider.C"),
    testid: "svm-C",
    stops: [...stops, ...(hard ? [Infinity] : [])],
    get: () => board.scene.C ?? Infinity,
    set: (C) => ({ C: C === Infinity ? null : C }),
    show: (C) => (C === Infinity ? t("hard") : num(C)),
  });
  return governed(board, ["C"], control);
}

/**
 * @param {Board} board
 * @param {keyof typeof SLIDERS} name
 */
export function parameterSlider(board, name) {
  return slider(board, {
    ...SLIDERS[name],
    name: board.words.t(`slider.${name}`),
    testid: `svm-${name}`,
    get: () => board.scene[name],
    set: (value) => ({ [name]: value }),
  });
}

/**
 * The sliders of the scene's kernel, and no others.
 * @param {Board} board
 */
export function parameterSliders(board) {
  const names = /** @type {(keyof typeof SLIDERS)[]} */ (Object.keys(SLIDERS));
  const sliders = names.map((name) => {
    const control = parameterSlider(board, name);
    if (name === "degree" || name === "r") control.classList.add("svm-half");
    board.watch(() => {
      control.toggleAttribute("hidden", !board.setup.kernels[board.scene.kernel]?.includes(name));
    });
    return control;
  });
  return governed(board, ["parameters"], el("div", { class: "svm-sliders" }, ...sliders));
}

/**
 * @param {Board} board
 * @param {Scene["kernel"][]} [kernels]
 */
function kernelPicker(board, kernels = Object.keys(board.setup.kernels)) {
  const { t } = board.words;
  const picker = choice(
    board,
    "Kernel",
    kernels.map((value) => ({ value, html: t(`kernel.${value}`) })),
    () => board.scene.kernel,
    (kernel) => board.edit({ kernel }),
  );
  picker.classList.add("svm-wide");
  return governed(board, ["kernel"], picker);
}

/**
 * K(x, z) with the current values, as HTML.
 * @param {Board} board
 */
function kernelFormula({ scene, words: { num } }) {
  if (!hasTwin(scene)) return "";
  const right = KERNELS[scene.kernel].formula({
    product: "<b>x</b><sup>T</sup><b>z</b>",
    distance: "‖<b>x</b> − <b>z</b>‖²",
    value: (name) => `<mark>${num(scene[name])}</mark>`,
    term: (name) => `<mark>${signed(num(scene[name]))}</mark>`,
  });
  return `<i>K</i>(<b>x</b>, <b>z</b>) = ${right}`;
}

/**
 * All of the above, in the playground's order.
 * @param {Board} board
 */
export function kernelPanel(board) {
  const formula = readout(board, () => kernelFormula(board), "svm-math svm-centred");
  board.watch(() => formula.classList.toggle("svm-product", board.scene.kernel === "linear"));
  return el(
    "div",
    { class: "svm-card" },
    kernelPicker(board),
    formula,
    costSlider(board),
    parameterSliders(board),
    scalingPanel(board),
  );
}
