// The set builder.

import { addressWith, goTo } from "../../canvas/web/address.js";
import { BUILDER } from "../../canvas/web/store/homework.js";
import { button, choice, field, readout, row } from "../../canvas/web/ui/controls.js";
import { el, setAttribute } from "../../canvas/web/ui/dom.js";
import { boundField, errorLine, fileOpener, menu } from "./fields.js";
import { itemList } from "./items.js";
import { setLinks } from "./links.js";
import { fileButtons, titleField, workspace } from "./paper.js";
import { moodleControls, sheetControls } from "./printing.js";
import { rollPanel } from "./roll.js";

const FIRST_VERSIONS = 2;

/** @type {(pane: HomeworkPane) => number} */
const anySeed = ({ setup }) => Math.floor(Math.random() * (setup.most.seed + 1));

/**
 * @param {HomeworkPane} pane
 * @param {Workspace} work
 */
function seedControls(pane, work) {
  const { t } = pane.words;
  const { most } = pane.setup;
  const box = el("input", {
    type: "text",
    inputmode: "numeric",
    maxlength: String(most.seed).length,
    size: 7,
  });
  /** @param {number} seed */
  const choose = (seed) => work.edit(work.paper.exam ? { exam: { ...work.paper.exam, seed } } : { seed });
  const typed = (/** @type {string} */ text) => {
    const sound = /^\d+$/.test(text.trim());
    setAttribute(box, "aria-invalid", !sound);
    if (sound) choose(Number(text));
  };
  box.onblur = () => {
    setAttribute(box, "aria-invalid", false);
    pane.redraw();
  };
  const another = button(t("set.another"), () => {
    choose(anySeed(pane));
    pane.redraw();
  });
  return [
    boundField(pane, t("set.seed"), box, () => String((work.paper.exam ?? work.paper).seed), typed),
    another,
  ];
}

/** @type {(pane: HomeworkPane, work: Workspace) => HTMLElement[]} Those that only one kind of set has. */
function furtherSettings(pane, work) {
  const [{ t }, { most }] = [pane.words, pane.setup];
  /** @type {(name: "handIn" | "deadline", attributes: Record<string, string | number>) => HTMLElement} */
  const text = (name, attributes) =>
    boundField(
      pane,
      t(`set.${name}`),
      el("input", { type: "text", placeholder: t(`set.${name}_hint`), ...attributes }),
      () => work.settings[name],
      (typed) => work.edit({ [name]: typed }),
    );
  const handing = el(
    "div",
    { class: "svm-row svm-baseline svm-naming" },
    text("handIn", { inputmode: "url", maxlength: most.address + 1 }),
    text("deadline", { maxlength: most.deadline }),
  );
  const letters = Array.from({ length: most.versions }, (_, k) => String.fromCharCode(65 + k));
  const versions = menu(
    t("set.versions"),
    letters.map((_, k) => [k + 1, letters.slice(0, k + 1).join(", ")]),
    "",
    (count) => work.edit({ exam: { ...work.settings.exam, versions: Number(count) } }),
  );
  const exam = row(field(t("set.versions"), versions));
  pane.watch(() => {
    [handing.hidden, exam.hidden] = [!work.paper.graded, !work.paper.exam];
    versions.value = String(work.settings.exam.versions);
  });
  return [handing, exam];
}

/** @param {HomeworkPane} pane */
export function setBuilder(pane) {
  const { setup } = pane;
  const { t } = pane.words;
  const work = workspace(pane, "set");
  work.start(setup);
  const mode = ({ exam, graded, personal } = work.paper) =>
    exam ? "exam" : graded ? "graded" : personal ? "personal" : "shared";
  const modes = choice(
    pane,
    t("set.whose"),
    ["shared", "personal", "graded", "exam"].map((value) => ({ value, html: t(`set.${value}`) })),
    mode,
    (value) => {
      const [graded, isExam] = [value === "graded", value === "exam"];
      work.edit({ personal: graded || value === "personal", graded, isExam });
      if (isExam && !work.settings.exam.versions)
        work.edit({ exam: { versions: FIRST_VERSIONS, seed: anySeed(pane) } });
    },
  );
  modes.classList.add("svm-wide");
  const error = errorLine(pane, setup);
  const adder = menu(t("set.add"), [["", t("set.add")], ...Object.entries(setup.kinds)], "", (kind) => {
    /** @type {Generated} */
    const item = { type: "generated", kind, level: 1, points: 1 };
    if (kind) error.show({ error: work.add([{ item }], setup.most.problems) });
    adder.value = "";
    pane.redraw();
  });
  const write = button(t("set.write"), () => goTo(addressWith({ part: "questions" })));
  const [out, roll] = [setLinks(pane, work, setup), rollPanel(pane, () => BUILDER)];
  pane.watch(() => roll.node.toggleAttribute("hidden", !work.paper.personal));
  const file = fileButtons(pane, work, setup);
  const more = fileOpener(pane, setup, t("set.add_file"), ({ draft }) =>
    work.add(
      draft.paper.items.map((item) => ({ item })),
      setup.most.problems,
    ),
  );
  pane.root.append(
    el(
      "div",
      { class: "svm-columns svm-builder" },
      el(
        "div",
        { class: "svm-stack" },
        el(
          "div",
          { class: "svm-row svm-baseline svm-naming" },
          titleField(pane, work, setup),
          ...seedControls(pane, work),
        ),
        ...itemList(pane, work, setup, () => []),
        row(adder, write, ...more.nodes),
        error.node,
      ),
      el(
        "div",
        { class: "svm-stack" },
        modes,
        readout(pane, () => t(`set.about_${mode()}`), "svm-quiet"),
        ...furtherSettings(pane, work),
        out.link,
        row(...file.nodes, file.undo),
        out.release,
        el("h2", {}, t("set.elsewhere")),
        roll.node,
        ...sheetControls(pane, work, out, roll),
        ...moodleControls(pane, work),
      ),
    ),
  );
  return pane;
}
