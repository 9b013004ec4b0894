// A table on its way to the playground, which can then pick other columns and classes of it.

import { goTo, pageAddress } from "../../canvas/web/address.js";
import { store } from "../../canvas/web/store/index.js";
import { plottedId, plottedMark } from "../../canvas/web/store/plotted.js";
import { button, readout, row } from "../../canvas/web/ui/controls.js";
import { el } from "../../canvas/web/ui/dom.js";
import { kept } from "./kept.js";
import { say } from "./parts.js";

// Enough for Undo to lead back through a few choices of columns.
const MAX_PLOTTED = 6;

/**
 * @param {Source} source
 * @param {string} lang That of a built-in table's names.
 * @param {Plotted} plotted
 */
export function keepPlotted(source, lang, { scene, choices }) {
  store.put("plotted", plottedId(scene), { source, lang, choices, mark: plottedMark(scene) });
  for (const [id] of store.list("plotted").slice(0, -MAX_PLOTTED)) store.remove("plotted", id);
}

/**
 * @param {DataPane} pane
 * @param {Process} process
 */
export function toPlayground(pane, process) {
  const { lang } = pane.setup;
  const question = () => {
    const [{ source }, { label, predictors, without }] = [process, kept.choices.split];
    return (
      source && !process.upTo("outline").turn && { source, lang, label, columns: predictors ?? [], without }
    );
  };
  /** @type {{asked: string, fault: Remark} | null} */
  let refused = null;
  const send = async () => {
    const ask = question();
    if (!ask || open.ariaBusy) return;
    const current = () => open.isConnected && JSON.stringify(question()) === JSON.stringify(ask);
    open.ariaBusy = "true";
    const turn = await process.finish("data.plot", ask, current);
    open.ariaBusy = null;
    refused = turn?.fault ? { asked: JSON.stringify(ask), fault: turn.fault } : null;
    pane.redraw();
    if (!turn?.result || !current()) return;
    keepPlotted(ask.source, lang, turn.result);
    goTo(pageAddress(pane.site.base, `?s=${turn.result.link}`));
  };
  const open = button(pane.words.t("plot.open"), send, { icon: "next" });
  open.dataset.testid = "svm-to-playground";
  const why = () =>
    refused?.asked === JSON.stringify(question())
      ? say(pane, `refusal.${refused.fault.code}`, refused.fault.values)
      : "";
  const node = el(
    "div",
    { class: "svm-stack", hidden: true },
    row(open),
    readout(pane, why, "svm-message svm-warning"),
  );
  pane.watch(() => node.toggleAttribute("hidden", !question()));
  return node;
}
