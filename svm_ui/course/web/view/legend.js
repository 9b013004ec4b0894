// A legend of svm_ui/view/marks.py.

import { line } from "../../../canvas/web/ui/formula.js";
import { legendEntry } from "../../../canvas/web/ui/legend.js";
import { rich } from "../prose.js";

/** @param {ViewKey} key */
function entry({ text, shape, colour, dash }) {
  if (shape === "none") return rich(text);
  if (shape !== "ramp") return legendEntry(shape, rich(text), { colour, dash });
  return `<span class="svm-ramp" style="--tint: var(--${colour}-rgb)"></span>${rich(text)}`;
}

/** @type {(keys: ViewKey[]) => string} */
export const legendOf = (keys) => line(...keys.map(entry));
