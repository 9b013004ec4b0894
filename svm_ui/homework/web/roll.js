// The class roll, and the choice of a table's columns.

import { store } from "../../canvas/web/store/index.js";
import { button, field, rebuilt, row } from "../../canvas/web/ui/controls.js";
import { el, filePicker, inBase64, setText } from "../../canvas/web/ui/dom.js";
import { boundField, errorLine, errorText, menu, undoButton } from "./fields.js";

const SAMPLE = 24;

/**
 * @param {Pane} pane
 * @param {Columns} columns
 * @param {string[]} cells A row, to show what each column holds.
 * @param {(changes: Partial<Columns>) => void} choose
 */
export function columnMenus(pane, columns, cells, choose) {
  const { t } = pane.words;
  /** @type {(text: string) => string} */
  const short = (text) => (text.length > SAMPLE ? `${text.slice(0, SAMPLE - 1)}…` : text);
  /** @type {[string | number, string][]} */
  const options = columns.heads.flatMap((head, k) => {
    const name = short(head) || t("columns.nth", { n: k + 1 });
    const offered = head || cells[k] || k === columns.number || k === columns.name;
    return offered ? [[k, cells[k] ? `${name} (${short(cells[k])})` : name]] : [];
  });
  const menus = /** @type {const} */ (["number", "name"]).map((role) => {
    const label = t(`columns.${role}`);
    const chosen = (/** @type {string} */ k) => {
      choose({ [role]: k ? Number(k) : null });
      pane.redraw();
    };
    return field(label, menu(label, [...options, ["", t("columns.none")]], columns[role] ?? "", chosen));
  });
  return el("div", { class: "svm-column-menus" }, ...menus);
}

/**
 * @param {HomeworkPane} pane
 * @param {() => string} set Whose roll it is, or "" while there is none to show.
 */
export function rollPanel(pane, set) {
  const { t } = pane.words;
  const { most } = pane.setup;
  const [roll, undoing] = [() => store.value("roll", set()), () => `roll-${set()}`];
  const tooLong = () => roll().text.length > most.roll;
  const reply = () => (set() && !tooLong() ? pane.replyTo("homework.roll", { roll: roll() }) : null);
  /** @param {Roll} next */
  const replace = (next) => {
    if (!roll().text.trim()) store.put("roll", set(), next);
    else if (confirm(t("roll.replace"))) store.replacing(undoing(), () => store.put("roll", set(), next));
    pane.redraw();
  };
  const box = el("textarea", { rows: 3, spellcheck: "false", wrap: "off" });
  const typed = (/** @type {string} */ text) =>
    store.update("roll", set(), { text: text.slice(0, most.roll + 1) });
  const [opener, refusal] = [button(t("roll.open"), () => {}), errorLine(pane, pane.setup)];
  const picker = filePicker(opener, {}, async ([file]) => {
    if (file.size > most.fileMb * 1e6) return refusal.show({ error: "roll_long" });
    const [into, read] = [
      set(),
      await pane.ask("homework.roll_file", { name: "", data: await inBase64(file) }),
    ];
    refusal.show(read);
    if (read.error === undefined && into === set()) replace({ text: read.text, columns: null });
  });
  picker.dataset.testid = "svm-roll-file";
  const latest = () => store.list("roll").findLast(([, { text }]) => text.trim())?.[1];
  const reuse = button(t("roll.reuse"), () => replace(latest() ?? roll()));

  const [count, fault] = [
    el("p", { class: "svm-quiet", role: "status" }),
    el("p", { class: "svm-error", role: "alert" }),
  ];
  /** @type {Partial<Enrolled>} The last reading, so that the menus stay put while the next is on its way. */
  let read = {};
  const refused = () => {
    const { error, fault } = /** @type {Partial<Refusal & Enrolled>} */ (reply() ?? {});
    return tooLong() ? { error: "roll_long" } : (fault ?? { error });
  };
  pane.watch(() => {
    if (!set()) return;
    read = /** @type {Partial<Enrolled>} */ (roll().text && !tooLong() ? (reply() ?? read) : {});
    const { students = [], leftOut = [] } = read;
    const [first, skipped] = [students[0]?.join(" ").trim(), leftOut.join("; ")];
    const said = [
      first && t("roll.count", { count: students.length, first }),
      skipped && t("roll.left_out", { skipped }),
    ];
    setText(count, read.fault ? "" : said.filter(Boolean).join(" "));
    setText(fault, errorText(pane, pane.setup, refused()));
    reuse.hidden = !!roll().text.trim() || !latest();
  });
  const menus = () => {
    const { columns, firstRow = [] } = read;
    /** @param {Partial<Columns>} changes */
    const choose = (changes) => {
      read = { ...read, columns: read.columns && { ...read.columns, ...changes } };
      store.update("roll", set(), { columns: read.columns });
    };
    return columns ? [columnMenus(pane, columns, firstRow, choose)] : [];
  };
  return {
    node: el(
      "div",
      { class: "svm-stack svm-roll" },
      boundField(pane, t("set.roll"), box, () => roll().text, typed),
      rebuilt(pane, () => [read.columns, read.firstRow], menus),
      count,
      fault,
      row(opener, picker, reuse, undoButton(pane, t("roll.undo"), undoing, { again: true }), refusal.node),
    ),
    roll,
    tooLong,
    /** null until Python has read it. */
    sound: () => (refused().error ? false : reply() && true),
  };
}
