// The set builder.

import { addressWith, goTo } from "../../canvas/web/address.js";
import { BUILDER } from "../../canvas/web/store/homework.js";
import { button, choice, readout, row } from "../../canvas/web/ui/controls.js";
import { el, setAttribute } from "../../canvas/web/ui/dom.js";
import { boundField, errorLine, fileOpener, menu } from "./fields.js";
import { handout, moodleControls, sheetControls } from "./handout.js";
import { itemList } from "./items.js";
import { fileButtons, titleField, workspace } from "./paper.js";
import { rollPanel } from "./roll.js";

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
  const typed = (/** @type {string} */ text) => {
    const sound = /^\d+$/.test(text.trim());
    setAttribute(box, "aria-invalid", !sound);
    if (sound) work.edit({ seed: Number(text) });
  };
  box.onblur = () => {
    setAttribute(box, "aria-invalid", false);
    pane.redraw();
  };
  const another = button(t("set.another"), () => {
    work.edit({ seed: Math.floor(Math.random() * (most.seed + 1)) });
    pane.redraw();
  });
  return [boundField(pane, t("set.seed"), box, () => String(work.paper.seed), typed), another];
}

/** @param {HomeworkPane} pane */
export function setBuilder(pane) {
  const { setup } = pane;
  const { t } = pane.words;
  const work = workspace(pane, "set");
  work.start(setup);
  const mode = () => (work.paper.graded ? "graded" : work.paper.personal ? "personal" : "shared");
  const modes = choice(
    pane,
    t("set.whose"),
    ["shared", "personal", "graded"].map((value) => ({ value, html: t(`set.${value}`) })),
    mode,
    (value) => work.edit({ personal: value !== "shared", graded: value === "graded" }),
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
  const [out, roll] = [handout(pane, work, setup), rollPanel(pane, () => BUILDER)];
  pane.watch(() => roll.node.toggleAttribute("hidden", mode() === "shared"));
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
