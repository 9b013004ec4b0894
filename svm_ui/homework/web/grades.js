// Receipts in, grades out. Only the receipts are kept, and they are marked again on every visit.

import { button, field, rebuilt, row } from "../../canvas/web/ui/controls.js";
import { el, filePicker, inBase64, setText } from "../../canvas/web/ui/dom.js";
import { following, openButton, rollField } from "./fields.js";
import { handout, sheetControls } from "./handout.js";
import { report } from "./report.js";
import { results } from "./table.js";
import { workspace } from "./workspace.js";

// Small files go several at a time, because each costs a round trip.
const AT_A_TIME = 6;

/**
 * @param {HomeworkPane} pane
 * @param {Workspace} work
 * @param {{left: number, all: number}} reading
 */
function inbox(pane, work, reading) {
  const { t, has } = pane.words;
  const { most } = pane.setup;
  const faults = el("ul", { class: "svm-error", role: "alert" });
  /** @type {(name: string, content: Blob) => Promise<Found[]>} */
  const read = async (name, content) => {
    const small = content.size <= most.fileMb * 1e6;
    const { found = [], error } = small
      ? await pane.ask("homework.gather", { name: name.slice(-200), data: await inBase64(content) })
      : { error: "big_file" };
    if (error)
      faults.append(
        el(
          "li",
          {},
          `${name || t("grades.pasted")}: ${t(`error.${has(`error.${error}`) ? error : "refused"}`, most)}`,
        ),
      );
    reading.left--;
    return found;
  };
  /** @type {(files: [string, Blob][]) => Promise<boolean>} True if all were taken in. */
  const add = async (files) => {
    faults.replaceChildren();
    const refuse = () => !faults.appendChild(el("li", {}, t("error.many_receipts", most)));
    if (files.length > most.receipts) return refuse();
    [reading.left, reading.all] = [reading.left + files.length, reading.left + files.length];
    const found = [];
    for (let k = 0; k < files.length; k += AT_A_TIME)
      found.push(...(await Promise.all(files.slice(k, k + AT_A_TIME).map((file) => read(...file)))).flat());
    // The same file dropped again adds nothing.
    const all = [
      ...new Map([...work.state.found, ...found].map((one) => [JSON.stringify(one), one])).values(),
    ];
    pane.redraw();
    if (all.length > most.receipts) return refuse();
    work.update({ found: all });
    return !faults.hasChildNodes();
  };
  /** @param {File[]} files */
  const addFiles = (files) =>
    add(files.sort((one, other) => one.lastModified - other.lastModified).map((file) => [file.name, file]));
  const [choose, pasted] = [
    button(t("grades.choose"), () => {}, { primary: true }),
    el("textarea", { rows: 2, spellcheck: "false" }),
  ];
  const addText = async () => {
    if (pasted.value.trim() && (await add([["", new Blob([pasted.value])]]))) pasted.value = "";
  };
  const clear = button(t("grades.clear"), () => {
    if (confirm(t("grades.sure"))) work.update({ found: [], picked: {} });
    faults.replaceChildren();
    pane.redraw();
  });
  pane.watch(() => clear.toggleAttribute("hidden", !work.state.found.length));
  const node = el(
    "div",
    { class: "svm-stack svm-inbox" },
    row(choose, filePicker(choose, { multiple: true }, addFiles), el("span", {}, t("grades.drop"))),
    el("p", { class: "svm-quiet" }, t("grades.kinds", most)),
    field(t("grades.paste"), pasted),
    row(button(t("grades.add"), addText), clear),
    faults,
  );
  // Anywhere on the pane, or a near miss would make the browser leave the page for the file.
  pane.root.ondragover = (event) => event.preventDefault();
  pane.root.ondrop = (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    addFiles([...event.dataTransfer.files]);
  };
  return node;
}

/**
 * Marks the receipts a few at a time, so that students who are using the server are not held up.
 * @param {HomeworkPane} pane
 * @param {Workspace} work
 */
function marker(pane, work) {
  let [draft, marks, pending] = [work.draft, /** @type {Map<string, Marked>} */ (new Map()), false];
  const left = () => [
    ...new Set(work.state.found.flatMap(({ text }) => (text && !marks.has(text) ? text : []))),
  ];
  pane.watch(async () => {
    if (draft !== work.draft) [draft, marks] = [work.draft, new Map()];
    const [receipts, into] = [left().slice(0, pane.setup.most.batch), marks];
    if (pending || !receipts.length || !work.paper.graded) return;
    pending = true;
    const { marked } = await pane.ask("homework.grade", { draft, receipts, lang: pane.setup.lang });
    for (const [k, text] of receipts.entries())
      into.set(text, marked?.[k] ?? { student: "", name: "", fault: "damaged", problems: [] });
    pending = false;
    pane.redraw();
  });
  return {
    left,
    entries: () => work.state.found.map((found) => ({ ...found, marked: marks.get(found.text) })),
  };
}

/** @param {HomeworkPane} pane */
export function gradesPage(pane) {
  const { setup } = pane;
  const { t, has } = pane.words;
  const [work, built] = [workspace("grades", setup), workspace("set", setup)];
  /** @param {Draft} draft */
  const take = (draft) => {
    if (!draft.paper.graded) return "not_graded";
    work.take(draft);
    pane.redraw();
  };
  const offered = () => built.paper.graded && built.isFiled && built.state.filed !== work.state.filed;
  if (offered() && !work.state.found.length) take(built.draft);
  if (!work.state.roll) work.update({ roll: built.state.roll });
  const use = button(t("grades.use"), () => take(built.draft));
  const [reading, marking, out] = [{ left: 0, all: 0 }, marker(pane, work), handout(pane, work, setup)];
  const roll = following(pane, "homework.roll", () => ({
    roll: work.state.roll.slice(0, setup.most.roll + 1),
  }));
  const [name, rollFault] = [el("p", { role: "status" }), el("p", { class: "svm-error", role: "alert" })];
  const bar = el("progress", { "aria-label": t("grades.marking") });
  const keys = el("div", { class: "svm-stack" }, ...sheetControls(pane, work, out), out.release);
  const incoming = inbox(pane, work, reading);
  const busy = () => reading.left > 0 || (work.paper.graded && marking.left().length > 0);
  pane.watch(() => {
    const { graded, title, items } = work.paper;
    /** @type {Partial<Refusal>} */
    const { error, text = "" } = roll() ?? {};
    setText(
      name,
      graded
        ? t("grades.open", { title: title || t("part.homework"), size: items.length })
        : t("grades.none"),
    );
    setText(
      rollFault,
      error ? t(`error.${has(`error.${error}`) ? error : "roll_long"}`, { ...setup.most, text }) : "",
    );
    [use.hidden, keys.hidden, incoming.hidden, bar.hidden] = [!offered(), !graded, !graded, !busy()];
    const [left, all] = reading.left
      ? [reading.left, reading.all]
      : [marking.left().length, work.state.found.length];
    [bar.max, bar.value] = [all || 1, all - left];
  });
  const state = () =>
    busy() || !work.paper.graded || [work.state.found.length, work.state.filed, work.state.picked, roll()];
  const content = () => {
    if (state() === true || !work.state.found.length) return [];
    const points = work.paper.items.map((item) => item.points);
    return results(pane, work, report(marking.entries(), points, roll()?.students ?? [], work.state.picked));
  };
  const first = [
    name,
    row(...openButton(pane, setup, t("grades.open_file"), take), use),
    rollField(pane, work),
    rollFault,
    keys,
  ];
  pane.root.append(
    el(
      "div",
      { class: "svm-stack" },
      el("div", { class: "svm-columns" }, el("div", { class: "svm-stack" }, ...first), incoming),
      bar,
      rebuilt(pane, state, content),
    ),
  );
  return pane;
}
