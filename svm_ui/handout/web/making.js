// Makes the handout on a pane of its own, so that it goes on while the student moves about the app.

import { Pane } from "../../canvas/web/pane.js";
import { homeAddress } from "../../canvas/web/panels/reach.js";
import { el, fileName } from "../../canvas/web/ui/dom.js";
import { loadProse } from "../../course/web/prose.js";
import { forPaper } from "../../paper/web/mathml.js";
import { illustrated } from "./figures.js";

/** @typedef {{name: string, file: Blob} | Refusal} Made */

/** @type {(pane: Pane<PageSetup>, lecture: Lecture | null, reached: (share: number) => void) => Promise<Made>} */
async function write(pane, lecture, reached) {
  const [base] = await Promise.all([homeAddress(pane.site, ""), loadProse(pane.site)]);
  const plan = await pane.ask("handout.plan", { lecture, base, lang: pane.setup.lang });
  if (plan.error !== undefined) return plan;
  const sizes = plan.chapters.map((one) => (one.type === "wanted" ? one.parts.length : 0.1));
  const whole = sizes.reduce((sum, size) => sum + size);
  /** @param {number} k */
  const chapter = (k, one = plan.chapters[k]) =>
    one?.type === "wanted" ? pane.ask("handout.chapter", one) : one;
  const pieces = [];
  for (let [k, done, coming] = [0, 0, chapter(0)]; k < sizes.length; done += sizes[k++]) {
    const written = await coming;
    if ("error" in written && written.error !== undefined) return written;
    coming = chapter(k + 1);
    pieces.push(
      forPaper(await illustrated(pane, written, (share) => reached((done + share * sizes[k]) / whole))),
    );
  }
  return { name: fileName(plan.name, "html"), file: new Blob(pieces, { type: "text/html" }) };
}

/** @type {typeof write} */
export async function make({ site, setup }, lecture, reached) {
  const parent = document.body.appendChild(el("div"));
  const pane = new Pane({ ...site, parent }, setup);
  delete pane.root.dataset.testid;
  try {
    return await write(pane, lecture, reached);
  } finally {
    pane.destroy();
    parent.remove();
  }
}
