// A point to drag anywhere, which reads f, the class and each support vector's term.

import { zeroOf } from "../math/field.js";
import { position } from "../math/geometry.js";
import { hasTwin, kernelOf } from "../math/kernels.js";
import { readout } from "../ui/controls.js";
import { classIcon } from "../ui/icons.js";

const TERMS_SHOWN = 6;

/** @param {Board} board */
const isOn = (board) => board.scene.layers.includes("probe");

/**
 * f at the probe, and the class that it gives, as HTML.
 * @param {Board} board
 * @param {Model} model
 */
export function reading({ scene, solution, words: { t, tidy, sign } }, model) {
  const f = model.f(scene.probe);
  const slight = Math.abs(f) < zeroOf(model);
  const side = `${t("probe.class")} ${classIcon(Math.sign(f))}${sign(f)}`;
  const verdict = !slight ? side : t(model.w ? "probe.boundary" : "probe.slight");
  return {
    is: solution.answer && !model.grid && (model.w || !slight) ? "=" : "≈",
    f: slight ? "0" : tidy(f),
    verdict,
  };
}

/**
 * Each support vector's αᵢyᵢK(xᵢ, x) at the probe, the largest first.
 * @param {Model} model
 * @param {Vec} at
 */
function contributions({ scene, alpha }, at) {
  if (!hasTwin(scene)) return [];
  const K = kernelOf(scene);
  return scene.points
    .flatMap((point, i) => {
      if (!alpha[i]) return [];
      const [beta, similarity] = [alpha[i] * point[2], K(point[0], point[1], ...at)];
      return [{ i, point, beta, similarity, term: beta * similarity }];
    })
    .sort((a, b) => Math.abs(b.term) - Math.abs(a.term));
}

/**
 * @param {Board} board
 * @returns {Handle[]}
 */
export function probeHandles(board) {
  if (!isOn(board)) return [];
  return [{ name: board.words.t("probe.name"), at: board.scene.probe, move: (probe) => ({ probe }) }];
}

/**
 * @param {Board} board
 * @returns {Mark[]}
 */
export function probeMarks(board) {
  const { model, scene } = board;
  if (!isOn(board)) return [];
  const at = scene.probe;
  if (!model?.converged) return [{ type: "handle", at }];
  const terms = contributions(model, at).slice(0, TERMS_SHOWN);
  /** @type {Mark[]} */
  const threads = terms.map(({ point, term }) => ({
    type: "line",
    points: [at, position(point)],
    colour: point[2],
    width: 0.5 + (3 * Math.abs(term)) / (Math.abs(terms[0].term) || 1),
    opacity: 0.7,
  }));
  const { is, f } = reading(board, model);
  const text = `f ${is} ${f}`;
  return [
    ...threads,
    { type: "handle", at },
    { type: "text", at, text, colour: "accent", bold: true, gap: 18 },
  ];
}

/** @param {Board} board */
export function probePanel(board) {
  const { t, tidy, vec } = board.words;
  return readout(board, () => {
    const { model, scene } = board;
    if (!isOn(board) || !model?.converged) return "";
    const { is, f, verdict } = reading(board, model);
    const all = contributions(model, scene.probe);
    const rows = all.map(({ i, beta, similarity, term }) => [
      i + 1,
      tidy(beta),
      tidy(similarity),
      tidy(term),
    ]);
    const body = [...rows, ["<i>b</i>", "", "", tidy(model.b)]]
      .map((cells) => `<tr>${cells.map((cell) => `<td>${cell}</td>`).join("")}</tr>`)
      .join("");
    const heads = [
      "<i>i</i>",
      "α<sub>i</sub><i>y</i><sub>i</sub>",
      "<i>K</i>(<b>x</b><sub>i</sub>, <b>x</b>)",
      t("probe.term"),
    ];
    return `<p class="svm-math"><i>f</i>${vec(scene.probe, 7)} ${is} <mark>${f}</mark>
      <span class="svm-plain">→ ${verdict}</span></p>
      <div class="svm-scroll svm-short" tabindex="0" role="group" aria-label="${t("probe.name")}"><table class="svm-table">
      <thead><tr><th>${heads.join("</th><th>")}</th></tr></thead><tbody>${body}</tbody></table></div>`;
  });
}
