// A set away from the app: a sheet and its key, a Quarto project, and a Moodle bank.

import { alike } from "../../canvas/web/store/records.js";
import { button, field, readout, row } from "../../canvas/web/ui/controls.js";
import { download, el, fileName } from "../../canvas/web/ui/dom.js";
import { loadProse } from "../../course/web/prose.js";
import { forPaper } from "../../paper/web/mathml.js";
import { errorLine, menu } from "./fields.js";

const VARIANTS = [10, 20, 50];

/** @type {(pane: Pane, label: string, act: () => Promise<unknown>, ready: () => boolean) => HTMLElement} */
function slowButton(pane, label, act, ready) {
  const run = async () => {
    if (node.ariaBusy) return;
    node.ariaBusy = "true";
    await act();
    node.ariaBusy = null;
  };
  const node = button(label, run, { icon: "download" });
  pane.watch(() => node.toggleAttribute("disabled", !ready()));
  return node;
}

/** @type {(pane: Pane, paper: Paper, word: string, extension: string) => string} An exam's seed is a secret. */
const nameOf = ({ words: { t } }, { exam, title, seed }, word, extension) =>
  fileName(`${t(exam ? "file.exam" : "file.set")} ${title || (exam ? "" : seed)} ${word}`, extension);

/**
 * @param {HomeworkPane} pane
 * @param {DraftSource} work
 * @param {ReturnType<typeof import("./links.js").setLinks>} links
 * @param {ReturnType<typeof import("./roll.js").rollPanel>} panel
 */
export function sheetControls(pane, work, { base, ready }, panel) {
  const { t, lang } = pane.words;
  const error = errorLine(pane, pane.setup);
  /** @param {"sheet" | "key" | "quarto"} what */
  const saver = (what) => {
    const save = async () => {
      const { draft } = work;
      const roll = draft.paper.personal || draft.paper.graded ? panel.roll() : { text: "", columns: null };
      if (roll.text && panel.tooLong()) return error.show({ error: "roll_long" });
      const asked = pane.ask(`homework.${what}`, { draft, lang, base: base() ?? "", roll });
      const [reply] = await Promise.all([asked, loadProse(pane.site)]);
      error.show(reply);
      if (reply.error !== undefined) return;
      const [content, type, extension] =
        "data" in reply
          ? [Uint8Array.from(atob(reply.data), (byte) => byte.charCodeAt(0)), "application/zip", "zip"]
          : [forPaper(reply.text), "text/html", "html"];
      const word = { sheet: "", key: t("file.key"), quarto: "quarto" }[what];
      download(nameOf(pane, draft.paper, word, extension), new Blob([content], { type }));
    };
    return slowButton(pane, t(`set.${what}`), save, ready);
  };
  const project = saver("quarto");
  project.dataset.testid = "svm-exam";
  return [row(saver("sheet"), saver("key"), project), error.node];
}

/**
 * @param {HomeworkPane} pane
 * @param {Workspace} work
 */
export function moodleControls(pane, work) {
  const { t, lang } = pane.words;
  const error = errorLine(pane, pane.setup);
  let [variants, made] = [VARIANTS[0], { paper: work.draft.paper, html: "" }];
  const save = async () => {
    const { draft } = work;
    const reply = await pane.ask("homework.moodle", { draft, lang, variants });
    error.show(reply);
    if (reply.error !== undefined) return;
    const { text, count, leftOut } = reply;
    const left = leftOut.length ? t("moodle.left_out", { list: leftOut.map((k) => k + 1).join(", ") }) : "";
    made = { paper: draft.paper, html: `${t(count ? "moodle.done" : "moodle.none", { count })} ${left}` };
    const name = fileName(`svm moodle ${draft.paper.title || draft.paper.seed}`, "xml");
    if (count) download(name, new Blob([text], { type: "application/xml" }));
    pane.redraw();
  };
  const bank = slowButton(pane, t("moodle.save"), save, () => work.draft.paper.items.length > 0);
  bank.dataset.testid = "svm-moodle";
  const count = menu(
    t("moodle.variants"),
    VARIANTS.map((n) => [n, String(n)]),
    variants,
    (n) => {
      variants = Number(n);
    },
  );
  const status = readout(pane, () => (alike(made.paper, work.draft.paper) ? made.html : ""), "svm-message");
  status.setAttribute("role", "status");
  return [
    el("div", { class: "svm-row svm-baseline" }, bank, field(t("moodle.variants"), count)),
    status,
    error.node,
  ];
}
