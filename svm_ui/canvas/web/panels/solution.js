// The certified solution in full: f(x) with the student's numbers, the table of points, and the certificate.

import { button, readout, row } from "../ui/controls.js";
import { el, setHtml, setText } from "../ui/dom.js";
import { F, tuple, W } from "../ui/formula.js";
import { classIcon } from "../ui/icons.js";
import { signed, superscript } from "../ui/words.js";
import { brief, meaningOfX, ownPlace } from "./units.js";

const TERMS_SHOWN = 3;
const ROWS_A_PAGE = { desk: 10, slide: 4 };
const NAME_IN_TABLE = 12;
// A residual below this is rounding noise, whose digits mean nothing.
const NOISE = 1e-12;

/** @param {Board} board */
export function certified({ solution: { answer, model } }) {
  return answer?.status === "solved" && model ? { answer, scene: model.scene } : null;
}

/**
 * @param {Board} board
 * @param {Scene} scene
 * @param {Solved} answer
 * @param {boolean} whole
 */
function decisionFormula(board, scene, { w, b, alpha, exact }, whole) {
  const { num, vec } = board.words;
  /** @type {(value: number, text: string | null | undefined, times: string) => string[]} */
  const term = (value, text, times) => {
    const number = text ?? num(value);
    const shown = times && number.includes("/") ? number.replace(/\d.*/, "($&)") : number;
    if (times && /^−?1$/.test(number)) return [number.replace("1", "") + times.trim()];
    return value === 0 ? [] : [`${shown}${times}`];
  };
  const all = w
    ? w.flatMap((value, k) => term(value, exact?.w?.[k], ` <i>x</i><sub>${k + 1}</sub>`))
    : scene.points.flatMap(([x1, x2, y], i) => {
        const text = exact?.alpha[i] && (y > 0 ? "" : "−") + exact.alpha[i];
        return term(alpha[i] * y, text, ` <i>K</i>(${vec([x1, x2], scene.scaling ? 4 : 7)}, <b>x</b>)`);
      });
  const cut = !whole && all.length > TERMS_SHOWN + 1;
  const parts = [...(cut ? [...all.slice(0, TERMS_SHOWN), "⋯"] : all), ...term(b, exact?.b, "")];
  const sum = parts.map((part, k) => `<span>${k ? signed(part) : part}</span>`).join(" ");
  const normal = w
    ? `<span>${W} = ${tuple(
        board,
        w.map((value, k) => exact?.w?.[k] ?? num(value)),
      )}</span>&emsp;`
    : "";
  return { html: `${normal}<span>${F} =</span> ${sum || "0"}`, count: all.length };
}

/** @param {Board} board */
function formulaPanel(board) {
  const { t } = board.words;
  let whole = false;
  /** @type {unknown[]} */
  let shown = [];
  const formula = el("div", { class: "svm-math svm-sum" });
  const meaning = el("div", { class: "svm-quiet svm-readout svm-meaning" });
  const more = button("", () => {
    whole = !whole;
    board.redraw();
  });
  more.classList.add("svm-link");
  board.watch(() => {
    const now = certified(board);
    if (now) setHtml(meaning, meaningOfX(board, board.scene, now.answer));
    if (!now || (shown[0] === now.answer && shown[1] === whole)) return;
    shown = [now.answer, whole];
    const { html, count } = decisionFormula(board, now.scene, now.answer, whole);
    setHtml(formula, html);
    more.hidden = count <= TERMS_SHOWN + 1;
    setText(more, whole ? t("solution.fewer") : t("solution.all", { count }));
  });
  return el("div", {}, formula, more, meaning);
}

/**
 * A table of the points, a page at a time. Picking a row highlights its point, and the other way round.
 * @param {Board} board
 * @param {string[]} heads HTML for the columns after the point's number.
 * @param {() => ((index: number) => string[]) | null} cells HTML for a row, or null to leave the table as it is.
 */
export function pointTable(board, heads, cells) {
  const { t } = board.words;
  let page = 0;
  let selected = board.selected;
  const body = el("tbody");
  const head = setHtml(
    el("thead"),
    `<tr>${["<i>i</i>", ...heads].map((h) => `<th scope="col">${h}</th>`).join("")}</tr>`,
  );
  body.onclick = (event) => {
    const index = /** @type {Element} */ (event.target).closest("tr")?.dataset.index;
    if (index) board.select(board.selected === Number(index) ? null : Number(index));
  };
  /** @param {number} step */
  const turn = (step) => () => {
    page += step;
    board.redraw();
  };
  const back = button(t("table.previous"), turn(-1), { icon: "previous", bare: true });
  const forth = button(t("table.next"), turn(1), { icon: "next", bare: true });
  const place = el("span", { class: "svm-quiet" });
  const pager = row(back, place, forth);
  board.watch(() => {
    const cellsOf = cells();
    if (!cellsOf) return;
    const n = board.scene.points.length;
    const rows = ROWS_A_PAGE[board.root.matches(".svm-playground.svm-slide") ? "slide" : "desk"];
    if (board.selected !== null && board.selected !== selected) page = Math.floor(board.selected / rows);
    selected = board.selected;
    page = Math.max(0, Math.min(page, Math.ceil(n / rows) - 1));
    const [first, end] = [page * rows, Math.min(n, (page + 1) * rows)];
    while (body.rows.length > end - first) body.deleteRow(-1);
    for (let i = first; i < end; i++) {
      // Rows and their buttons are kept, so that the keyboard's focus is.
      const line = body.rows[i - first] ?? body.appendChild(newRow(heads.length));
      const pick = /** @type {HTMLElement} */ (line.querySelector("button"));
      line.dataset.index = String(i);
      setText(pick, String(i + 1));
      pick.ariaLabel = t("table.pick", { i: i + 1 });
      pick.ariaPressed = String(i === selected);
      for (const [k, html] of cellsOf(i).entries()) setHtml(line.cells[k + 1], html);
    }
    pager.toggleAttribute("hidden", n <= rows);
    back.toggleAttribute("disabled", first === 0);
    forth.toggleAttribute("disabled", end === n);
    setText(place, t("table.place", { first: first + 1, last: end, n }));
  });
  const table = el("div", { class: "svm-scroll" }, el("table", { class: "svm-table" }, head, body));
  return el("div", { class: "svm-paged" }, table, pager);
}

/** @param {number} columns */
function newRow(columns) {
  const pick = el("th", { scope: "row" }, el("button", { type: "button" }));
  return el("tr", {}, pick, ...Array.from({ length: columns }, () => el("td")));
}

/** @param {Board} board */
function alphaTable(board) {
  const { t, num } = board.words;
  const heads = ["<b>x</b>", "<i>y</i>", "α", "<i>y·f</i>", "ξ", t("table.role")];
  const table = pointTable(board, heads, () => {
    const now = certified(board);
    if (!now) return null;
    const { alpha, yf, roles, exact } = now.answer;
    return (i) => {
      const point = now.scene.points[i];
      return [
        ownPlace(board, point),
        classIcon(point[2]) + brief(board.className(point[2]), NAME_IN_TABLE),
        exact?.alpha[i] ?? num(alpha[i]),
        exact?.yf[i] ?? num(yf[i]),
        exact?.slack[i] ?? num(Math.max(0, 1 - yf[i])),
        `<span class="svm-role" data-role="${roles[i]}">${t(`role.${roles[i]}`)}</span>`,
      ];
    };
  });
  const place = table.querySelectorAll("thead th")[1];
  board.watch(() => {
    const { names, scaling } = board.scene;
    const axes = board.axes.map((name) => brief(name, NAME_IN_TABLE));
    setHtml(place, names ? tuple(board, axes) : scaling ? t("units.own") : heads[0]);
    table.classList.toggle("svm-named", !!names);
  });
  return table;
}

/** @param {Board} board */
export function solutionPanel(board) {
  const { t } = board.words;
  /** @param {number} x */
  const small = (x) => `≤&nbsp;10${superscript(Math.ceil(Math.log10(Math.max(Math.abs(x), NOISE))))}`;
  let [note, proof] = ["", ""];
  const remarks = () => {
    const answer = certified(board)?.answer;
    if (!answer) return note;
    const curved = !answer.w && answer.wNorm !== null;
    const lines = [curved && t("solution.feature_space"), !answer.alphaUnique && t("solution.tie")];
    note = lines.map((text) => (text ? `<p>${text}</p>` : "")).join("");
    return note;
  };
  const certificate = () => {
    const answer = certified(board)?.answer;
    if (!answer) return proof;
    const values = {
      residual: small(answer.residual),
      gap: small(answer.gap ?? 0),
      route: t(`route.${answer.route}`),
    };
    proof = t(answer.gap === null ? "solution.local" : "solution.certificate", values);
    return proof;
  };
  const table = alphaTable(board);
  const summary = el("summary", { class: "svm-quiet" }, t("solution.details"));
  const details = el(
    "details",
    {},
    summary,
    ...[remarks, certificate].map((text) => readout(board, text, "svm-quiet")),
  );
  board.watch(() =>
    table.classList.toggle("svm-no-slack", !details.open && !board.scene.layers.includes("slack")),
  );
  details.ontoggle = () => board.redraw();
  const parts = [formulaPanel(board), table, details];
  const content = el("div", { class: "svm-stack", hidden: true }, ...parts);
  const none = el("p", { class: "svm-quiet" }, t("solution.none"));
  board.watch(() => {
    const now = certified(board);
    const absent = !board.model || (!now && content.hidden !== false);
    content.toggleAttribute("data-stale", !now);
    // The preview may lose its model for a moment. Only Python's word, or a missing class, empties the panel.
    if (board.solution.status === "diverged") return;
    content.toggleAttribute("hidden", absent);
    none.toggleAttribute("hidden", !absent);
  });
  return el("div", {}, content, none);
}
