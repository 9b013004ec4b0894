// A legend of svm_ui/view/marks.py.

import { line } from "../../../canvas/web/ui/formula.js";
import { legendEntry } from "../../../canvas/web/ui/legend.js";
import { rich } from "../prose.js";

/** @type {(keys: ViewKey[]) => string} */
export const legendOf = (keys) =>
  line(
    ...keys.map((key) =>
      key.shape === "none" ? rich(key.text) : legendEntry(key.shape, rich(key.text), key),
    ),
  );
