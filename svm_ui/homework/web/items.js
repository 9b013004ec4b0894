// The problems of a set or an activity, in order, each with its preview.

import { copyButton } from "../../canvas/web/panels/link.js";
import { button, rebuilt, row } from "../../canvas/web/ui/controls.js";
import { el, setAttribute, setHtml, setText } from "../../canvas/web/ui/dom.js";
import { withFormulas } from "../../course/web/formulas.js";
import { errorText, menu, undoButton } from "./fields.js";

/** @typedef {import("./workspace.js").Entry} Entry */

/**
 * On the way to 150 the box holds 15. So what cannot be taken leaves the points as they were before the typing.
 * @param {Pane} pane
 * @param {HomeworkOptions} options
 * @param {number} n
 * @param {() => number} get
 * @param {(points: number) => void} set
 */
function pointsBox(pane, options, n, get, set) {
  const { t, num } = pane.words;
  const box = el("input", { type: "text", inputmode: "decimal", "aria-label": t("set.points_of", { n }) });
  const fault = el("p", { class: "svm-error", role: "alert" });
  let [before, known] = [get(), Number.NaN];
  box.onchange = () => {
    before = get();
  };
  box.oninput = () => {
    const typed = /^\s*\d*[.,]?\d*\s*$/.test(box.value) ? Number(box.value.replace(",", ".")) : 0;
    const sound = typed > 0 && typed <= options.most.worth;
    known = sound ? typed : before;
    set(known);
    setAttribute(box, "aria-invalid", !sound);
    // "0," is on its way to a number.
    const unfinished = /^0?[.,]?0?$/.test(box.value);
    const said = () =>
      setText(fault, sound ? "" : errorText(pane, options, { error: "points", text: num(before) }));
    box.onblur = said;
    if (unfinished) setText(fault, "");
    else said();
  };
  const update = () => {
    if (get() === known) return;
    [before, known, box.value, box.onblur] = [get(), get(), num(get()), null];
    setAttribute(box, "aria-invalid", false);
    setText(fault, "");
  };
  return { node: el("label", { class: "svm-points" }, box, t("set.points")), fault, update };
}

/** @type {(pane: Pane, work: Workspace, options: HomeworkOptions, place: () => number) => HTMLElement} */
function previewOf(pane, work, options, place) {
  const { t, lang } = pane.words;
  const reply = () =>
    place() < 0 ? null : pane.replyTo("homework.preview", { draft: work.draft, lang, place: place() });
  const children = () => {
    const [now, { personal, exam, items }] = [reply(), work.paper];
    if (!now || now.error !== undefined) return [now ? errorText(pane, options, now) : "…"];
    const sample =
      items[place()].type === "generated" && (exam ? "set.sample_exam" : personal && "set.sample");
    const copies = /** @type {const} */ (["problem", "solution"]).map((what) =>
      copyButton(pane, t(`set.latex_${what}`), now[what], t("set.latex_copied")),
    );
    const problem = el("div", { class: "svm-prose" });
    withFormulas(pane.site, now.html).then((html) => setHtml(problem, html));
    return [
      problem,
      el("p", { class: "svm-quiet" }, sample ? t(sample) : ""),
      row(...copies.map(({ node }) => node)),
      ...copies.map(({ outcome }) => outcome),
    ];
  };
  return rebuilt(pane, reply, children, el("div", { class: "svm-stack svm-card svm-sample" }));
}

/**
 * @param {Pane} pane
 * @param {Workspace} work
 * @param {HomeworkOptions} options
 * @param {(own: Own) => HTMLElement[]} actions For the teacher's own questions.
 */
export function itemList(pane, work, options, actions) {
  const { t } = pane.words;
  let [previewed, focus] = ["", ""];
  const previewedPlace = () => work.entries.findIndex(({ id }) => id === previewed);
  const preview = previewOf(pane, work, options, previewedPlace);
  const own = () => work.paper.items.filter((item) => item.type === "own");
  /** @type {(item: Own) => string | undefined} */
  const plainText = ({ text }) => {
    const texts = own().map((one) => /** @type {[string, boolean]} */ ([one.text, !!one.markdown]));
    return pane.replyTo("homework.words", { texts }, "items")?.plain?.[
      texts.findIndex(([one]) => one === text)
    ];
  };
  /** @type {(() => void)[]} They bring the rows' own controls up to date, without taking the focus away. */
  let updates = [];

  /** @type {(entry: Entry, k: number) => HTMLElement} */
  const line = ({ id, item }, k) => {
    const now = () => /** @type {Generated} */ (work.entries.find((one) => one.id === id)?.item ?? item);
    const change = (/** @type {Partial<Generated>} */ changes) => {
      work.change(id, changes);
      pane.redraw();
    };
    /** @type {(name: string, act: () => void, look?: {icon: string, bare: true}) => HTMLButtonElement} */
    const action = (name, act, look) => {
      const press = () => {
        act();
        focus = `${name} ${name === "clear" ? work.entries[k]?.id : id}`;
        pane.redraw();
      };
      const node = button(t(`set.${name}`), press, look);
      node.dataset.focus = `${name} ${id}`;
      return node;
    };
    const see = action("preview", () => {
      previewed = previewed === id ? "" : id;
    });
    setAttribute(see, "aria-expanded", previewed === id);
    const up = action("up", () => work.move(id, -1), { icon: "up", bare: true });
    const down = action("down", () => work.move(id, 1), { icon: "down", bare: true });
    [up.disabled, down.disabled] = [k === 0, k === work.entries.length - 1];
    const remove = action("clear", () => work.remove(id), { icon: "clear", bare: true });
    const points = pointsBox(
      pane,
      options,
      k + 1,
      () => now().points,
      (points) => change({ points }),
    );
    updates.push(points.update);

    const menus = () => {
      const kind = menu(t("set.kind_of", { n: k + 1 }), Object.entries(options.kinds), "", (kind) =>
        change({ kind }),
      );
      const level = menu(
        t("set.level_of", { n: k + 1 }),
        options.levels.map((level) => [level, `${t("level")} ${level}`]),
        "",
        (level) => change({ level: Number(level) }),
      );
      updates.push(() => {
        if (kind.value !== now().kind) kind.value = now().kind;
        if (level.value !== String(now().level)) level.value = String(now().level);
      });
      return [kind, level];
    };
    const words = el("span", { class: "svm-item-text" });
    if (item.type === "own")
      updates.push(() => setText(words, plainText(item) ?? (words.textContent || item.text)));
    const what = item.type === "own" ? [words, ...actions(item)] : menus();
    const shown = previewed === id ? [preview] : [];
    return el("li", {}, row(...what), row(points.node, see, up, down, remove), points.fault, ...shown);
  };
  const shape = () => [
    previewed,
    work.entries.map(({ id, item }) => [id, item.type === "own" && { ...item, points: 0 }]),
  ];
  const lines = () => {
    updates = [];
    return work.entries.map(line);
  };
  const list = rebuilt(pane, shape, lines, el("ol", { class: "svm-items" }));
  pane.watch(() => {
    for (const update of updates) update();
    if (focus && document.activeElement === document.body)
      /** @type {HTMLElement | null} */ (list.querySelector(`[data-focus="${focus}"]`))?.focus({
        preventScroll: true,
      });
    focus = "";
  });
  return [list, undoButton(pane, t("set.undo"), () => work.undoing.item)];
}
