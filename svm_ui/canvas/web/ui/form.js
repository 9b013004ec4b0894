// The boxes and choices of a question, with the keys that a phone's number pad lacks.

import { button, field } from "./controls.js";
import { el, plain, setAttribute, setHtml, setText, uniqueId } from "./dom.js";

const KEYS = { minus: "−", over: "/", root: "√", open: "(", close: ")", power: "^", e: "e" };

/**
 * @param {HTMLInputElement} box
 * @param {string} text
 */
function insert(box, text) {
  box.focus();
  if (box.value.length + text.length > box.maxLength) return;
  box.setRangeText(text, box.selectionStart ?? 0, box.selectionEnd ?? 0, "end");
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * @param {Board} board
 * @param {PartView} part
 * @param {string[]} typed
 */
function partView({ words: { t }, setup }, part, typed) {
  const message = el("div", { class: "svm-verdict", id: uniqueId(), "aria-live": "polite" });
  const node = el("fieldset", { class: "svm-part", "aria-describedby": message.id });
  const revisit = el("div", { class: "svm-revisit" });
  if (part.type === "essay") {
    const [box, full] = [
      el("textarea", { rows: 6, maxlength: part.most }, typed[0] ?? ""),
      el("p", { class: "svm-error", role: "alert" }),
    ];
    box.oninput = () =>
      setText(full, box.value.length < part.most ? "" : t("form.full", { most: part.most }));
    node.append(field(t("form.essay"), box), full, message);
    return {
      node,
      inputs: [],
      message,
      revisit,
      read: () => [box.value],
      said: () => [box.value.trim()],
      typed: false,
    };
  }
  const entries = el("div", { class: "boxes" in part ? "svm-boxes" : "svm-options" });
  const inputs = ("boxes" in part ? part.boxes : part.options).map((html, i) => {
    const input = el("input", { name: message.id });
    if ("boxes" in part) {
      Object.assign(input, {
        type: "text",
        inputMode: "decimal",
        maxLength: setup.limits.answer,
        value: typed[i] ?? "",
      });
      Object.assign(input, { autocomplete: "off", autocapitalize: "off", spellcheck: false });
      entries.append(el("label", {}, setHtml(el("span"), `${html} =`), input));
    } else {
      Object.assign(input, { type: part.many ? "checkbox" : "radio", checked: typed.includes(String(i)) });
      entries.append(el("label", {}, input, setHtml(el("span"), html)));
    }
    return input;
  });
  if ("prompt" in part) node.append(setHtml(el("legend"), part.prompt));
  entries.hidden = "drawn" in part && part.drawn;
  node.append(entries, message, revisit);
  const read = () =>
    inputs.flatMap((input, i) => ("boxes" in part ? [input.value] : input.checked ? [String(i)] : []));
  const said = () =>
    inputs.flatMap((input) => {
      const name = plain(input.parentElement?.innerHTML ?? "");
      return "boxes" in part ? (input.value ? [`${name} ${input.value}`] : []) : input.checked ? [name] : [];
    });
  return { node, inputs, message, revisit, read, said, typed: "boxes" in part && !part.drawn };
}

/**
 * @param {Board} board
 * @param {object} on
 * @param {(answers: string[][]) => void} on.typed
 * @param {(answers: string[][]) => boolean} on.votes True where a room takes the answers, and there is no verdict yet.
 * @param {(answers: string[][]) => unknown} on.check
 * @param {(step: ViewTeachingStep) => HTMLElement} on.revisit The link to the step that teaches a wrong line.
 * @param {...HTMLElement} more Buttons to go beside "Check".
 */
export function answerForm(board, on, ...more) {
  const t = (/** @type {string} */ key) => board.words.t(`form.${key}`);
  /** @type {ReturnType<typeof partView>[]} */
  let views = [];
  /** @type {HTMLInputElement | undefined} */
  let lastBox;
  const read = () => views.map((view) => view.read());
  const parts = el("fieldset", { class: "svm-parts svm-governed" });
  const keys = el("div", { class: "svm-symbols", role: "group", "aria-label": t("keys") });
  for (const [name, symbol] of Object.entries(KEYS)) {
    const key = button(symbol, () => lastBox && insert(lastBox, symbol));
    setAttribute(key, "aria-label", t(`key.${name}`));
    // A real keyboard has these already, and a tap must leave the phone's keyboard open.
    key.tabIndex = -1;
    key.onmousedown = (event) => event.preventDefault();
    keys.append(key);
  }
  const check = button(t("check"), () => {}, { primary: true });
  check.type = "submit";
  const help = el("p", { class: "svm-quiet" }, t("help"));
  const actions = el("div", { class: "svm-row" }, check, ...more);
  const node = el("form", { class: "svm-stack svm-form", novalidate: true }, parts, actions, help);

  /** @type {(view: (typeof views)[number], verdict?: VerdictView) => void} */
  const showVerdict = (view, verdict) => {
    const status = verdict?.status ?? "";
    setAttribute(view.node, "data-status", status);
    setHtml(view.message, verdict ? verdict.message || t(status) : "");
    for (const [i, input] of view.inputs.entries()) {
      const right = verdict?.entries[i];
      setAttribute(input, "aria-invalid", (status === "wrong" && !right) || verdict?.box === i);
      setAttribute(/** @type {HTMLElement} */ (input.parentElement), "data-right", right ?? "");
    }
    const step = verdict?.revisit;
    // A link that is made anew in every frame could not be tapped.
    if (view.revisit.dataset.step === (step?.title ?? "")) return;
    view.revisit.dataset.step = step?.title ?? "";
    view.revisit.replaceChildren(...(step ? [on.revisit(step)] : []));
  };
  node.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLInputElement && target.type === "text") lastBox = target;
  });
  node.oninput = ({ target }) => {
    // A verdict must never stand beside an answer that it was not given to.
    for (const view of views) if (view.node.contains(/** @type {Node} */ (target))) showVerdict(view);
    on.typed(read());
  };
  node.onsubmit = async (event) => {
    event.preventDefault();
    if (check.ariaBusy === "true" || check.hidden) return;
    if (on.votes(read())) return;
    check.ariaBusy = "true";
    await on.check(read());
    check.ariaBusy = null;
  };
  /** @param {(VerdictView | undefined)[]} verdicts */
  const mark = (verdicts) => {
    for (const [i, view] of views.entries()) showVerdict(view, verdicts[i]);
  };

  /**
   * @param {PartView[]} question
   * @param {string[][]} answers
   */
  function show(question, answers) {
    views = question.map((part, i) => partView(board, part, answers[i] ?? []));
    parts.replaceChildren(...views.map((view) => view.node));
    // Right under the boxes, where a phone's keyboard does not cover them.
    views
      .filter((view) => view.typed)
      .at(-1)
      ?.node.after(keys);
    lastBox = views.find((view) => view.typed)?.inputs[0];
    help.hidden = !lastBox;
    setText(check.children[0], t(question[0]?.type === "essay" ? "compare" : "check"));
  }
  /** The answers with their names, as plain text. */
  const said = () => views.flatMap((view) => view.said()).join(" | ");
  /**
   * As if the student had typed or ticked it.
   * @param {number} place
   * @param {string[]} answer
   */
  function write(place, answer) {
    const { inputs } = views[place];
    for (const [i, input] of inputs.entries())
      Object.assign(
        input,
        input.type === "text" ? { value: answer[i] } : { checked: answer.includes(String(i)) },
      );
    inputs[0].dispatchEvent(new Event("input", { bubbles: true }));
  }
  /** @param {{checking: boolean, typing: boolean}} what */
  function allow({ checking, typing }) {
    [check.hidden, parts.disabled] = [!checking, !typing];
  }
  /** @param {boolean} offered */
  function offerRevisit(offered) {
    for (const view of views) view.revisit.hidden = !offered;
  }
  return { node, show, mark, said, read, write, allow, offerRevisit };
}
