// The controls of svm_ui/view/controls.py.

import { addressWith, goTo, pageAddress } from "../../../canvas/web/address.js";
import { alike } from "../../../canvas/web/store/records.js";
import { animation } from "../../../canvas/web/ui/animation.js";
import { button, row } from "../../../canvas/web/ui/controls.js";
import { el, plain, setAttribute, setHtml, setText } from "../../../canvas/web/ui/dom.js";
import { icon } from "../../../canvas/web/ui/icons.js";
import { slider } from "../../../canvas/web/ui/slider.js";
import { rich } from "../prose.js";
import { allBlocks, atStop, changed, setting } from "./source.js";

const STEP_MS = 250;
const LONGEST_MS = 7000;

/** @type {(board: Board, name: string) => void} So that a message suggests only what the step has a control for. */
function offer({ controls, scene }, name) {
  if (name === "C" || name === "kernel") controls.add(name);
  else if (name in scene && typeof setting(scene, name) === "number") controls.add("parameters");
}

/** @type {(scope: Scope, get: () => ViewSlider) => HTMLElement} */
export function sliderBlock({ board, source }, get) {
  const { name, stops, symbol, label } = get();
  const { t, num } = board.words;
  offer(board, name);
  const node = slider(board, {
    symbol: rich(symbol),
    name: label,
    testid: name in board.scene ? `svm-${name}` : undefined,
    stops: stops.map((stop) => stop ?? Infinity),
    get detent() {
      return get().detent ?? undefined;
    },
    get: () => setting(board.scene, name) ?? Infinity,
    set: (value) => changed(board.scene, atStop(get(), value === Infinity ? null : value)),
    show: (value) =>
      get().shows !== null && (!source.stale || !(name in board.scene))
        ? String(get().shows)
        : value === Infinity
          ? t("hard")
          : num(value),
  });
  node.dataset.name = name;
  return node;
}

/** @type {(scope: Scope, get: () => ViewPlayer) => HTMLElement} */
export function playerBlock({ board }, get) {
  const [{ t }, { name }] = [board.words, get()];
  const clock = animation(board, name);
  const count = () => Math.max(0, Math.min(Math.floor(board.scene.values[name]), get().length));
  const go = (/** @type {number} */ steps) => board.edit(board.withValues({ [name]: steps }));
  const play = () => {
    if (clock.playing()) return clock.pause();
    const [from, to] = [count() < get().length ? count() : 0, get().length];
    // It speeds up, since the first steps change the most.
    const at = (/** @type {number} */ share) =>
      Math.floor(from + (to - from) * (0.2 * share + 0.8 * share ** 3));
    clock.play(to, Math.min((to - from) * STEP_MS, LONGEST_MS), at);
  };
  const [one, all, back] = [
    button(t("player.step"), () => go(count() + 1), { primary: true }),
    button("", play),
    button(t("player.back"), () => go(0)),
  ];
  all.classList.add("svm-play");
  board.watch(() => {
    const word = clock.playing() ? "pause" : "play";
    setHtml(all, `${icon(word)}<span>${t(`player.${word}`)}</span>`);
    [one.disabled, all.disabled, back.disabled] = [count() >= get().length, !get().length, !count()];
  });
  const node = row(one, all, back);
  node.dataset.name = name;
  return node;
}

/** @type {(screen: StepScreen) => ViewOption[]} */
const optionsOf = (screen) =>
  allBlocks(screen).flatMap((block) =>
    block.type === "buttons"
      ? block.options
      : block.type === "grid"
        ? block.cells.flat().flatMap(({ option }) => option ?? [])
        : [],
  );

/** @type {(board: Board, option: ViewOption) => void} */
export function apply(board, { sets, opens }) {
  if (opens)
    return goTo(
      opens.startsWith("?")
        ? addressWith(Object.fromEntries(new URLSearchParams(opens)))
        : pageAddress(board.site.base, opens),
    );
  if ("points" in sets) board.select(null);
  board.edit(changed(board.scene, sets));
}

/**
 * What a button sets was worked out for the scene that Python last saw, so a press waits for this one's.
 * @param {Board} board
 * @param {Scope["source"]} source
 * @returns {(name: string) => void}
 */
export function presser(board, source) {
  /** @type {string[]} */
  const waiting = [];
  const serve = () => {
    if (!source.screen || source.stale || !waiting.length) return;
    const name = waiting.shift();
    const option = optionsOf(source.screen).find((one) => one.name === name);
    if (option && !option.disabled) apply(board, option);
    board.redraw();
  };
  board.watch(serve);
  return (name) => {
    waiting.push(name);
    serve();
  };
}

/** @type {(board: Board, option: ViewOption) => boolean} */
export const isPressed = ({ scene }, { pressed, sets }) =>
  pressed ?? Object.entries(sets).every(([name, value]) => alike(setting(scene, name), value));

/** @type {(scope: Scope, get: () => ViewButtons) => HTMLElement} */
function menu({ board, press }, get) {
  const title = el("option", { value: "", hidden: true });
  const options = get().options.map(({ name, text }) => el("option", { value: name }, plain(rich(text))));
  const node = el(
    "select",
    { class: "svm-select", "aria-label": board.words.t("preset.menu") },
    title,
    ...options,
  );
  node.onchange = () => {
    press(node.value);
    // Back to its title, so that the same one can be picked again after edits.
    node.value = "";
  };
  board.watch(() => setText(title, get().label ?? ""));
  return el("div", {}, node);
}

/** @type {(scope: Scope, get: () => ViewButtons) => HTMLElement} */
export function buttonsBlock(scope, get) {
  const { board, press, source } = scope;
  const { look, label, leadAway } = get();
  const nodes = get().options.map(({ name, sets }, k) => {
    const option = () => get().options[k];
    if (look === "choice") offer(board, Object.keys(sets)[0] ?? "");
    const text = el("span");
    const node =
      look === "ticks" ? el("input", { type: "checkbox" }) : el("button", { type: "button" }, text);
    node.dataset.option = name;
    node.onclick = () => (look === "choice" || option().opens ? apply(board, option()) : press(name));
    board.watch(() => {
      setHtml(text, rich(option().text));
      node.disabled = option().disabled;
      if (look === "actions") node.className = `svm-button${option().primary ? " svm-primary" : ""}`;
      else if (look === "choice") setAttribute(node, "aria-pressed", isPressed(board, option()));
      else if (!source.stale) Object.assign(node, { checked: isPressed(board, option()) });
    });
    return look === "ticks" ? el("label", { class: "svm-toggle" }, node, text) : node;
  });
  const node =
    look === "menu"
      ? menu(scope, get)
      : el(
          "div",
          {
            class: look === "choice" ? "svm-choice svm-wide" : "svm-row",
            role: "group",
            "aria-label": label ?? undefined,
          },
          ...nodes,
        );
  node.classList.toggle("svm-leads-away", leadAway);
  return node;
}
