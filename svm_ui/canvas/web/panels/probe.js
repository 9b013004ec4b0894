// A point to drag anywhere, which reads f, the class and each support vector's term.

import { zeroOf } from "../math/field.js";
import { position } from "../math/geometry.js";
import { hasTwin, kernelOf } from "../math/kernels.js";
import { hasUnits, inOwnUnits } from "../math/units.js";
import { field, readout } from "../ui/controls.js";
import { el, escaped, setText } from "../ui/dom.js";
import { classIcon } from "../ui/icons.js";
import { namesClasses, shortened } from "./units.js";

const TERMS_SHOWN = 6;

/** @param {Board} board */
const isOn = (board) => board.scene.layers.includes("probe");

/**
 * f at the probe, and the class that it gives, as HTML.
 * @param {Board} board
 * @param {Model} model
 */
function reading({ scene, solution, className, words: { t, tidy } }, model) {
  const f = model.f(scene.probe);
  const slight = Math.abs(f) < zeroOf(model);
  const side = `${t("probe.class")} ${classIcon(Math.sign(f))}${escaped(className(Math.sign(f)))}`;
  const verdict = !slight ? side : t(model.w ? "probe.boundary" : "probe.slight");
  return {
    is: solution.answer && !model.grid && (model.w || !slight) ? "=" : "≈",
    f: slight ? "0" : tidy(f),
    verdict,
    label: slight ? 0 : Math.sign(f),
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
  if (!model?.converged || scene.layers.includes("bare")) return [{ type: "handle", at }];
  const terms = contributions(model, at).slice(0, TERMS_SHOWN);
  /** @type {Mark[]} */
  const threads = terms.map(({ point, term }) => ({
    type: "line",
    points: [at, position(point)],
    colour: point[2],
    width: 0.5 + (3 * Math.abs(term)) / (Math.abs(terms[0].term) || 1),
    opacity: 0.7,
  }));
  const { is, f, label } = reading(board, model);
  const text =
    label && namesClasses(board) ? `${shortened(board.className(label))} (f ${is} ${f})` : `f ${is} ${f}`;
  return [
    ...threads,
    { type: "handle", at },
    { type: "text", at, text, colour: "accent", bold: true, gap: 18 },
  ];
}

/**
 * The probe as a new case, whose values can be typed, and its class in a sentence.
 * @param {Board} board
 */
function newCase(board) {
  const { t, num } = board.words;
  const own = () => inOwnUnits(board.scene.scaling, board.scene.probe);
  const { lang } = board.setup;
  let typing = Promise.resolve();
  const fields = [0, 1].map((k) => {
    const input = el("input", { type: "text", maxlength: board.setup.limits.answer, autocomplete: "off" });
    const node = field("", input);
    const written = () => String(own()[k]).replace(".", board.setup.locale.decimal);
    // In turn, so that the second box builds on the first.
    input.onchange = () => {
      const text = input.value;
      typing = typing.then(async () => {
        const axis = k ? 1 : 0;
        const { probe, view, error } = await board.ask("probe", { scene: board.scene, axis, text, lang });
        if (probe) board.edit({ probe, view });
        board.notify(error === "bad_value" ? t("probe.bad_value") : "");
        if (probe && input.value === text) input.value = written();
      });
    };
    let shown = NaN;
    board.watch(() => {
      setText(node.children[0], board.axes[k]);
      if (own()[k] !== shown) input.value = written();
      shown = own()[k];
    });
    return node;
  });
  const sentence = () => {
    const { model } = board;
    if (!model?.converged) return "";
    const [first, second] = own().map((x, k) => `${escaped(board.axes[k])} = ${num(x, 7)}`);
    const { label } = reading(board, model);
    const name = classIcon(label) + escaped(board.className(label));
    return t(label ? "probe.case" : "probe.undecided", { first, second, name });
  };
  const said = readout(board, () => (node.hidden ? "" : sentence()));
  said.dataset.testid = "svm-case";
  const node = el("div", { class: "svm-stack svm-case" }, el("div", { class: "svm-grid" }, ...fields), said);
  return node;
}

/** @param {Board} board */
export function probePanel(board) {
  const { t, tidy, vec } = board.words;
  board.watch(() => inWords.toggleAttribute("hidden", !isOn(board) || !hasUnits(board.scene)));
  const inWords = newCase(board);
  const sum = readout(board, () => {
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
    return `<p class="svm-math"><i>f</i>${scene.scaling ? "" : vec(scene.probe, 7)} ${is} <mark>${f}</mark>
      <span class="svm-plain">→ ${verdict}</span></p>
      <div class="svm-scroll svm-short" tabindex="0" role="group" aria-label="${t("probe.name")}"><table class="svm-table">
      <thead><tr><th>${heads.join("</th><th>")}</th></tr></thead><tbody>${body}</tbody></table></div>`;
  });
  return el("div", { class: "svm-stack" }, inWords, sum);
}
