// The form for one of the teacher's own questions, about the scene on screen.

import { fingerprint } from "../../canvas/web/store/homework.js";
import { store } from "../../canvas/web/store/index.js";
import { KINDS, WAYS } from "../../canvas/web/store/kinds.js";
import { alike } from "../../canvas/web/store/records.js";
import { field, readout, rebuilt, row, toggle } from "../../canvas/web/ui/controls.js";
import { el, setHtml, setText, uniqueId } from "../../canvas/web/ui/dom.js";
import { loadProse, rich } from "../../course/web/prose.js";
import { boundField, menu, undoButton } from "./fields.js";

/** @type {Own["quantities"]} */
const QUANTITIES = ["w", "b", "M", "f", "xi", "alpha"];
const LIMITS = /** @type {const} */ (["errors", "support", "margin"]);

const BLANK = KINDS.question.blank;
// The id of the `replaced` record of a half-typed question.
const UNDOING = "question";

const FIGURES = ["points", "svm", "none"];

/**
 * How the words will read, where that is not as they were typed, and what in them cannot be typeset.
 * @param {Board} board
 * @param {() => [string, boolean][]} texts
 */
function typesetWords(board, texts) {
  const { t } = board.words;
  /** @type {Partial<OwnWords>} The last reply, which stays while the next is on its way. */
  let written = {};
  const latest = () => {
    written = board.replyTo("homework.words", { texts: texts() }) ?? written;
    return written;
  };
  const children = () => {
    const [{ html = [], stray }, card] = [written, el("div", { class: "svm-card svm-prose svm-own-words" })];
    const flag = el("p", { class: "svm-message svm-warning", role: "alert", hidden: true });
    loadProse(board.site).then(() => {
      setHtml(card, rich(html.filter(Boolean).join("<hr>")));
      const formula = card.querySelector(".katex-error")?.textContent;
      setText(
        flag,
        formula ? t("wording.bad_formula", { formula }) : t("wording.stray", { command: stray ?? "" }),
      );
      flag.hidden = !formula && !stray;
    });
    return html.some(Boolean) ? [card, flag] : [el("p", { class: "svm-quiet" }, t("own.markup")), flag];
  };
  return rebuilt(board, () => [latest().html, written.stray], children);
}

/**
 * @param {Board} board
 * @param {HomeworkOptions} options
 * @param {() => Own | undefined} earlier The question that is being edited.
 */
export function questionForm(board, { most }, earlier) {
  const { t, num } = board.words;
  const form = () => store.value("question");
  /** @param {Partial<typeof BLANK>} changes */
  const change = (changes) => {
    store.update("question", "", changes);
    board.redraw();
  };
  /** @type {(own?: Own | null) => typeof BLANK} */
  const typed = (own) => {
    if (!own) return { ...BLANK, how: form().how };
    const { text, how, quantities, options, shown, goal, key } = own;
    const [errors, support, margin] = LIMITS.map((name) =>
      typeof goal?.[name] === "number" ? num(goal[name], 6) : "",
    );
    const [option, explanation] = [how === "choice" && key ? key.option : -1, key?.explanation ?? ""];
    return {
      text,
      how,
      quantities,
      options,
      option,
      shown,
      bare: false,
      errors,
      support,
      margin,
      explanation,
      editing: fingerprint(own),
    };
  };
  /** @type {(name: "text" | "explanation" | (typeof LIMITS)[number], box: HTMLInputElement | HTMLTextAreaElement) => HTMLElement} */
  const bound = (name, box) =>
    boundField(
      board,
      t(`own.${name}`),
      box,
      () => form()[name],
      (text) => change({ [name]: text }),
    );
  const prose = () => el("textarea", { rows: 2, class: "svm-own-text" });
  const isWorded = () => ["choice", "open"].includes(form().how);
  const optionsOf = () => (form().how === "choice" ? form().options.map((text) => text.trim()) : []);
  // A question that was saved as plain text stays so until its words change, and so its set stays the same one.
  const isMarkdown = (own = earlier()) =>
    !own ||
    !!own.markdown ||
    !alike([own.text, own.options], [form().text.trim(), optionsOf().filter(Boolean)]);
  const figure = menu(
    t("own.figure"),
    FIGURES.map((name) => [name, t(`own.figures.${name}`)]),
    "",
    (name) => change({ shown: name === "svm", bare: name === "none" }),
  );
  const [figured, explained] = [field(t("own.figure"), figure), bound("explanation", prose())];
  const texts = () => [form().text, ...optionsOf(), form().explanation];

  const how = menu(
    t("own.how"),
    WAYS.map((way) => [way, t(`own.way.${way}`)]),
    form().how,
    (way) => {
      change({ how: WAYS.find((one) => one === way) });
    },
  );
  const quantities = QUANTITIES.map((name) =>
    toggle(
      board,
      t(`own.quantity.${name}`),
      () => form().quantities.includes(name),
      (on) => {
        change({
          quantities: QUANTITIES.filter((one) => (one === name ? on : form().quantities.includes(one))),
        });
        if (name === "f" && on)
          board.edit({ layers: [...new Set([...board.scene.layers, /** @type {Layer} */ ("probe")])] });
      },
    ),
  );
  const group = uniqueId();
  const options = Array.from({ length: most.options }, (_, k) => {
    const right = el("input", { type: "radio", name: group, "aria-label": t("own.right", { n: k + 1 }) });
    right.onchange = () => change({ option: k });
    const box = el("input", { type: "text" });
    const written = (/** @type {string} */ text) =>
      change({ options: options.map((_, j) => (j === k ? text : (form().options[j] ?? ""))) });
    /** @type {HTMLElement} */
    const node = el(
      "div",
      { class: "svm-option" },
      right,
      boundField(board, t("own.option", { n: k + 1 }), box, () => form().options[k] ?? "", written),
    );
    board.watch(() => {
      right.checked = form().option === k;
      node.hidden = k > Math.max(1, 1 + form().options.findLastIndex(Boolean));
    });
    return node;
  });
  const sections = {
    numbers: row(...quantities),
    choice: el("div", { class: "svm-stack" }, ...options),
    goal: el(
      "div",
      { class: "svm-grid svm-baseline" },
      ...LIMITS.map((name) =>
        bound(name, el("input", { type: "text", inputmode: "decimal", maxlength: 12 })),
      ),
    ),
  };
  board.watch(() => {
    if (how.value !== form().how) how.value = form().how;
    for (const [name, node] of Object.entries(sections)) node.hidden = name !== form().how;
    [figured.hidden, figure.value] = [!isWorded(), form().bare ? "none" : form().shown ? "svm" : "points"];
    setText(explained.children[0], t(form().how === "open" ? "own.model" : "own.explanation"));
  });

  return {
    nodes: [
      bound("text", prose()),
      field(t("own.how"), how),
      readout(board, () => t(`own.about.${form().how}`), "svm-quiet"),
      ...Object.values(sections),
      figured,
      explained,
      typesetWords(board, () =>
        texts().map((text) => [[...text].slice(0, most.text).join(""), isMarkdown()]),
      ),
    ],
    isBare: () => isWorded() && form().bare,
    editing: () => form().editing,
    undo: undoButton(board, t("own.undo"), () => UNDOING, { again: true }),
    clear: () => change(typed()),
    amends: (/** @type {string} */ editing) => change({ editing }),
    /** @returns {Own | string} Or else the label of what is wrong. */
    read() {
      const is = (/** @type {Own["how"]} */ way) => form().how === way;
      const [errors, support, margin] = LIMITS.map((name) =>
        form()[name].trim() ? Number(form()[name].replace(",", ".")) : null,
      );
      const counts = [errors, support].every(
        (n) => n === null || (Number.isInteger(n) && n >= 0 && n <= board.setup.limits.points),
      );
      if (is("goal") && !(counts && (margin === null || (margin > 0 && margin < 1e9)))) return "own_limits";
      const options = optionsOf();
      if (
        texts().some((text) => text.length > most.text) ||
        options.some((text) => text.length > most.option)
      )
        return "own_long";
      if (is("choice") && options.filter(Boolean).length < 2) return "own_options";
      if (is("choice") && !options[form().option]) return "own_no_key";
      const key = {
        option: options.slice(0, form().option).filter(Boolean).length,
        explanation: form().explanation.trim(),
        setting: null,
      };
      return {
        type: "own",
        text: form().text.trim(),
        scene: "",
        how: form().how,
        quantities: is("numbers") ? form().quantities : [],
        options: options.filter(Boolean),
        shown: isWorded() && form().shown,
        goal: is("goal") ? { errors, support, margin } : null,
        key,
        points: 1,
        markdown: isMarkdown(),
      };
    },
    /** @type {(own?: Own) => boolean} Whether it has work that the question, or an empty form, lacks. */
    differsFrom(own) {
      const { text, explanation, options } = form();
      return own ? !alike(form(), typed(own)) : [text, explanation, ...options].some((words) => words.trim());
    },
    /** @type {(own: Own | null, keeping: boolean) => void} `keeping` lets what is there be brought back. */
    fill(own, keeping) {
      if (keeping) store.replacing(UNDOING, () => change(typed(own)));
      else change(typed(own));
    },
  };
}
