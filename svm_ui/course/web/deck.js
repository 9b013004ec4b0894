// In a frame of a reveal.js deck, such as Quarto's, the keys that turn slides are passed on to the deck.

import { USES_ARROWS } from "./clicker.js";

/** @type {Record<string, number>} The codes that reveal.js knows them by. A clicker blanks the screen with . or B. */
const CODES = { PageUp: 33, PageDown: 34, ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40 };
const TYPED = /** @type {Record<string, number>} */ ({ " ": 32, ".": 190, b: 66 });

/** True once Tab has brought the focus, which tells that the keyboard is wanted for the figure itself. */
let tabbed = false;

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key, target, altKey, ctrlKey, metaKey } = event;
  tabbed ||= key === "Tab";
  const within = (/** @type {string} */ selector) => target instanceof Element && target.closest(selector);
  const own = within("input[type=text], textarea") || (tabbed && within(`${USES_ARROWS}, button`));
  const code = CODES[key] ?? TYPED[key];
  if (!code || altKey || ctrlKey || metaKey || (own && !key.startsWith("Page"))) return;
  event.preventDefault();
  event.stopPropagation();
  // Community Cloud puts a frame of its own between the app and the deck.
  for (let outer = /** @type {Window} */ (window); outer !== outer.parent; ) {
    outer = outer.parent;
    outer.postMessage(JSON.stringify({ method: "triggerKey", args: [code] }), "*");
    // The deck empties a frame that it has left, and the next press would be lost in it.
    outer.focus();
  }
}

const onPointer = () => {
  tabbed = false;
};

export function passKeysToDeck() {
  addEventListener("keydown", onKey, { capture: true });
  addEventListener("pointerdown", onPointer, { capture: true });
}
