// Buttons, switches, tabs and read-outs. Each reads its state anew in every frame, so undo needs no wiring.

import { el, setAttribute, setHtml, uniqueId } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @param {string} label HTML.
 * @param {() => void} act
 * @param {{icon?: string, bare?: boolean, primary?: boolean}} [look] A bare button shows its icon alone.
 */
export function button(label, act, look = {}) {
  const node = el("button", {
    type: "button",
    class: `svm-button${look.primary ? " svm-primary" : ""}${look.bare ? " svm-bare" : ""}`,
    "aria-label": look.bare && label,
    title: look.bare && label,
  });
  node.onclick = act;
  return setHtml(node, (look.icon ? icon(look.icon) : "") + (look.bare ? "" : `<span>${label}</span>`));
}

/**
 * Marks a control that leaves the question being asked, so that a room can take it away.
 * @param {HTMLElement} node
 */
export function leadingAway(node) {
  node.classList.add("svm-leads-away");
  return node;
}

/**
 * A row of buttons of which one is chosen.
 * @template T
 * @param {Pane} pane
 * @param {string} name
 * @param {{value: T, html: string, name?: string}[]} options
 * @param {() => T} get
 * @param {(value: T) => void} set
 */
export function choice(pane, name, options, get, set) {
  const buttons = options.map((option) => {
    const node = el("button", { type: "button", "aria-label": option.name, title: option.name });
    node.onclick = () => {
      set(option.value);
      pane.redraw();
    };
    pane.watch(() => setAttribute(node, "aria-pressed", get() === option.value));
    return setHtml(node, option.html);
  });
  return el("div", { class: "svm-choice", role: "group", "aria-label": name }, ...buttons);
}

/**
 * @param {Pane} pane
 * @param {string} label HTML.
 * @param {() => boolean} get
 * @param {(on: boolean) => void} set
 */
export function toggle(pane, label, get, set) {
  const box = el("input", { type: "checkbox" });
  box.onchange = () => {
    set(box.checked);
    pane.redraw();
  };
  pane.watch(() => {
    box.checked = get();
  });
  return el("label", { class: "svm-toggle" }, box, setHtml(el("span"), label));
}

/**
 * A control with a visible name.
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  control.id = uniqueId();
  return el("div", { class: "svm-field" }, el("label", { for: control.id }, label), control);
}

/** @param {...(Node | string)} children */
export const row = (...children) => el("div", { class: "svm-row" }, ...children);

/**
 * HTML that follows the scene. It takes no room while empty.
 * @param {Pane} pane
 * @param {() => string} html
 * @param {string} [kind] Class names: svm-math, svm-quiet, svm-message, svm-task.
 */
export function readout(pane, html, kind = "") {
  const node = el("div", { class: `svm-readout ${kind}` });
  pane.watch(() => setHtml(node, html()));
  return node;
}

/**
 * A node whose children are made anew whenever what they show has changed.
 * @param {Pane} pane
 * @param {() => unknown} state
 * @param {() => (Node | string)[]} children
 * @param {HTMLElement} node
 */
export function rebuilt(pane, state, children, node = el("div", { class: "svm-stack" })) {
  let shown = "";
  pane.watch(() => {
    const now = JSON.stringify([state()]);
    if (now !== shown) node.replaceChildren(...children());
    shown = now;
  });
  return node;
}

/**
 * A row of headline numbers.
 * @param {Pane} pane
 * @param {() => {name: string, value: string, detail?: string, stale?: boolean}[]} list HTML.
 */
export function tiles(pane, list) {
  const node = el("dl", { class: "svm-tiles" });
  pane.watch(() => {
    const html = list().map(
      ({ name, value, detail, stale }) =>
        `<div><dt>${name}</dt><dd data-long="${value.replace(/<[^>]+>/g, "").length > 7}"${stale ? " data-stale" : ""}>${value}${detail ? `<small>${detail}</small>` : ""}</dd></div>`,
    );
    setHtml(node, html.join(""));
  });
  return node;
}

/**
 * Lets a teacher's link hide or lock an element.
 * @template {HTMLElement} E
 * @param {Board} board
 * @param {Control[]} controls Any of them is enough.
 * @param {E} node
 */
export function governed(board, controls, node) {
  for (const control of controls) board.controls.add(control);
  const wrapper = el("fieldset", { class: "svm-governed" }, node);
  board.watch(() => {
    const { hidden, locked } = board.scene;
    wrapper.toggleAttribute(
      "hidden",
      controls.some((name) => hidden.includes(name)),
    );
    wrapper.toggleAttribute(
      "disabled",
      controls.some((name) => locked.includes(name)),
    );
  });
  return wrapper;
}

/**
 * @param {Board} board
 * @param {{name: string, body: HTMLElement, offered?: () => boolean}[]} pages
 * @param {boolean} [closed] True to open none until one is chosen.
 */
export function tabs(board, pages, closed = false) {
  let chosen = closed ? -1 : 0;
  const offered = () => pages.flatMap((page, i) => (page.offered?.() === false ? [] : [i]));
  const heads = pages.map(({ name, body }, i) => {
    const head = el("button", { type: "button", role: "tab", id: uniqueId() }, name);
    Object.assign(body, { id: uniqueId(), role: "tabpanel", hidden: i !== chosen });
    body.setAttribute("aria-labelledby", head.id);
    head.setAttribute("aria-controls", body.id);
    head.onclick = () => {
      chosen = i;
      show();
      board.redraw();
    };
    head.onkeydown = (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!step) return;
      const list = offered();
      const next = heads[list[(list.indexOf(i) + step + list.length) % list.length]];
      next.focus();
      next.click();
    };
    return head;
  });
  function show() {
    const list = offered();
    const open = chosen < 0 || list.includes(chosen) ? chosen : list[0];
    heads.forEach((head, i) => {
      head.toggleAttribute("hidden", !list.includes(i));
      setAttribute(head, "aria-selected", i === open);
      setAttribute(head, "tabindex", i === (open < 0 ? list[0] : open) ? 0 : -1);
      pages[i].body.toggleAttribute("hidden", i !== open);
    });
  }
  board.watch(show);
  const list = el("div", { role: "tablist" }, ...heads);
  return el("div", { class: "svm-tabs" }, list, ...pages.map((page) => page.body));
}
