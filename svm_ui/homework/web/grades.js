// Receipts in, grades out. Only the receipts are kept, and Python marks them again on every visit.

import { sortReleased, UNSORTED } from "../../canvas/web/store/homework.js";
import { store } from "../../canvas/web/store/index.js";
import { alike } from "../../canvas/web/store/records.js";
import { button, rebuilt, row } from "../../canvas/web/ui/controls.js";
import { el, setText } from "../../canvas/web/ui/dom.js";
import { dropZone } from "./dropping.js";
import { essayPanel } from "./essays.js";
import { asFile, errorText, fileOpener } from "./fields.js";
import { Inbox } from "./inbox.js";
import { setLinks } from "./links.js";
import { sheetControls } from "./printing.js";
import { rollPanel } from "./roll.js";
import { results } from "./table.js";

/** The teacher's file that this page has open. It stays, whatever the builder or another tab does. */
export class Grading {
  #opened = store.value("grading");
  /** Settles once the file that is being opened, if any, is open. */
  ready = /** @type {Promise<unknown>} */ (Promise.resolve());
  /** @type {[string, Found][]} As of this frame. */
  found = [];
  /** The label of why Python could not go on. */
  error = "";
  isFiled = true;

  /** @param {HomeworkPane} pane */
  constructor(pane) {
    this.pane = pane;
    pane.watch(() => {
      this.found = this.set ? this.inbox.found : [];
    });
    this.ready = this.#sort();
  }

  /** "" until a file is open. */
  get set() {
    return this.#opened.set === UNSORTED ? "" : this.#opened.set;
  }

  get draft() {
    return this.#opened.draft;
  }

  get filed() {
    return this.draft;
  }

  get inbox() {
    return new Inbox(store, this.set);
  }

  /** @param {OpenedDraft} opened */
  open({ set, draft }) {
    [this.#opened, this.error] = [{ set, draft }, ""];
    this.hold();
    this.ready = this.#sort();
  }

  /** Makes a reload of this tab come back to the same file. */
  hold() {
    store.put("grading", "", this.#opened);
    this.pane.redraw();
  }

  async #sort() {
    const [found, opened] = [store.list("receipt", `${UNSORTED}:`), this.#opened];
    if (!opened.set || (opened.set !== UNSORTED && !found.length)) return;
    const ask = { draft: opened.draft, lang: this.pane.setup.lang, found: found.map(([, one]) => one) };
    const reply = await this.pane.ask("homework.sort", ask);
    if (reply.error !== undefined) this.error = reply.error;
    else {
      const ids = found.map(([id]) => id);
      sortReleased(store, ids, reply);
      if (this.#opened === opened) this.#opened = { ...opened, set: reply.set };
    }
    this.pane.redraw();
  }
}

/**
 * Has the receipts marked a few at a time, so that students who are using the server are not held up.
 * @param {HomeworkPane} pane
 * @param {Grading} grading
 */
function marker(pane, grading) {
  let [draft, marks, pending] = [grading.draft, /** @type {Map<string, Marked>} */ (new Map()), false];
  const left = () => [
    ...new Set(grading.found.flatMap(([, { text }]) => (text && !marks.has(text) ? text : []))),
  ];
  pane.watch(async () => {
    if (draft !== grading.draft) [draft, marks] = [grading.draft, new Map()];
    const [receipts, into] = [left().slice(0, pane.setup.most.batch), marks];
    if (pending || !receipts.length || grading.error) return;
    pending = true;
    const reply = await pane.ask("homework.mark", { draft, receipts, lang: pane.setup.lang });
    if (reply.error === undefined)
      for (const [k, text] of receipts.entries()) into.set(text, reply.marked[k]);
    else if (into === marks) grading.error = reply.error;
    pending = false;
    pane.redraw();
  });
  return {
    left,
    /** @returns {Submission[]} */
    submissions: () =>
      grading.found.map(([id, found]) => ({ id, found, marked: marks.get(found.text) ?? null })),
  };
}

/**
 * @param {HomeworkPane} pane
 * @param {Grading} grading
 */
function fileControls(pane, grading) {
  const { t } = pane.words;
  const opener = fileOpener(pane, pane.setup, t("grades.open_file"), (opened) => {
    if (!opened.draft.paper.graded) return "not_graded";
    grading.open(opened);
  });
  opener.picker.dataset.testid = "svm-teacher-file";
  // A correction is saved from the builder or from the questions.
  const built = () => store.list("paper").findLast(([, { filed }]) => filed?.paper.graded)?.[1].filed;
  const use = button("", () => opener.open(asFile(built() ?? grading.draft)));
  const name = el("p", { role: "status" });
  pane.watch(() => {
    const [{ paper }, offered] = [grading.draft, built()];
    const title = (/** @type {Paper} */ { title }) => title || t("part.homework");
    const points = pane.words.num(paper.items.reduce((sum, item) => sum + item.points, 0));
    setText(
      name,
      grading.set
        ? t("grades.open", { title: title(paper), size: paper.items.length, points })
        : t("grades.none"),
    );
    use.hidden = !offered?.paper.graded || alike(offered, grading.draft);
    if (offered) setText(use, t("grades.use", { title: title(offered.paper) }));
  });
  return { nodes: [name, row(...opener.nodes, use)], opening: opener.opening };
}

/** @param {HomeworkPane} pane */
export function gradesPage(pane) {
  const { setup } = pane;
  const { t, lang } = pane.words;
  const grading = new Grading(pane);
  const [file, roll] = [fileControls(pane, grading), rollPanel(pane, () => grading.set)];
  const [marking, out] = [marker(pane, grading), setLinks(pane, grading, setup)];
  const incoming = dropZone(pane, grading, () => file.opening().then(() => grading.ready));
  pane.root.addEventListener("input", () => grading.set && grading.hold());
  const book = () => {
    if (!grading.found.length || marking.left().length || incoming.reading.left || !roll.sound()) return null;
    const { draft, inbox } = grading;
    const { forms, picks, given } = inbox;
    const ask = { draft, lang, submissions: marking.submissions(), forms, picks, given, roll: roll.roll() };
    return pane.replyTo("homework.grades", ask);
  };

  const bar = el("progress", { "aria-label": t("grades.marking") });
  const fault = el("p", { class: "svm-error", role: "alert" });
  const opened = el(
    "div",
    { class: "svm-stack" },
    roll.node,
    ...sheetControls(pane, grading, out, roll),
    out.release,
  );
  /** @type {{draft: Draft, book: Gradebook} | null} It stays, out of reach, while the next is on its way. */
  let shown = null;
  pane.watch(() => {
    const [reply, { reading }, toMark] = [book(), incoming, marking.left().length];
    const noRoll = grading.found.length && roll.sound() === false ? "roll_first" : "";
    const error = grading.error || noRoll || reply?.error;
    setText(fault, errorText(pane, setup, { error }));
    if (reply && reply.error === undefined) shown = { draft: grading.draft, book: reply };
    if (error || !grading.found.length || shown?.draft !== grading.draft) shown = null;
    [opened.hidden, incoming.node.hidden] = [!grading.set, !grading.set];
    [bar.hidden, table.inert] = [!reading.left && (!toMark || !!error), !reply];
    const [left, all] = reading.left ? [reading.left, reading.all] : [toMark, grading.found.length];
    [bar.max, bar.value] = [all || 1, all - left];
  });
  const table = rebuilt(
    pane,
    () => shown?.book,
    () => (shown ? results(pane, grading, shown.book) : []),
    el("div", { class: "svm-stack svm-gradebook" }),
  );
  const first = el("div", { class: "svm-stack" }, ...file.nodes, opened);
  pane.root.append(
    el(
      "div",
      { class: "svm-stack svm-marking" },
      el("div", { class: "svm-columns" }, first, incoming.node),
      bar,
      fault,
      essayPanel(pane, grading, () => shown?.book),
      table,
    ),
  );
  return pane;
}
