// The teacher's own questions: one is written beside the plot, and the activity that they make is under it.

import { addressWith, goTo, pageAddress } from "../../canvas/web/address.js";
import { fingerprint } from "../../canvas/web/store/homework.js";
import { store } from "../../canvas/web/store/index.js";
import { alike } from "../../canvas/web/store/records.js";
import { button, row } from "../../canvas/web/ui/controls.js";
import { el, setText } from "../../canvas/web/ui/dom.js";
import { errorLine } from "./fields.js";
import { itemList } from "./items.js";
import { setLinks } from "./links.js";
import { fileButtons, replaceIfAccepted, titleField, workspace } from "./paper.js";
import { questionForm } from "./question.js";
import { Workspace } from "./workspace.js";

/**
 * @param {Board} board
 * @param {Workspace} work
 * @param {HomeworkOptions} options
 * @param {(own: Own) => void} edit
 */
function activity(board, work, options, edit) {
  const { t } = board.words;
  const [out, error] = [setLinks(board, work, options), errorLine(board, options)];
  /** @type {(route: Record<string, string>) => () => void} */
  const toRoute = (route) => () => goTo(addressWith({ part: "guide", activity: out.code(), ...route }));
  const toSet = () => {
    const set = new Workspace(store, "set");
    set.start(options);
    const fault = set.add(work.entries, options.most.problems);
    if (fault) error.show({ error: fault });
    else goTo(addressWith({ part: "homework" }));
  };
  const uses = [
    button(t("own.to_route"), toRoute({})),
    button(t("own.to_room"), toRoute({ route: "1-1-activity" })),
  ];
  const sharing = el(
    "div",
    { class: "svm-stack" },
    out.link,
    row(...uses, button(t("own.to_set"), toSet)),
    error.node,
  );
  const empty = el("p", { class: "svm-quiet" }, t("own.empty"));
  board.watch(() => {
    for (const node of uses) node.disabled = !out.ready() || work.paper.graded;
    empty.hidden = work.paper.items.length > 0;
    sharing.hidden = !empty.hidden;
  });
  const file = fileButtons(board, work, options);
  const fresh = button(t("own.fresh"), () => replaceIfAccepted(board, work, null));
  return el(
    "div",
    { class: "svm-columns svm-builder" },
    el(
      "div",
      { class: "svm-stack" },
      el("h2", {}, t("own.activity")),
      titleField(board, work, options),
      empty,
      ...itemList(board, work, options, (own) => [button(t("own.edit"), () => edit(own))]),
      row(...file.nodes, fresh, file.undo),
    ),
    sharing,
  );
}

/**
 * @param {Board} board
 * @param {HomeworkOptions} options
 * @returns {{name: string, body: HTMLElement}} The playground's first tab.
 */
export function questionEditor(board, options) {
  const { t } = board.words;
  const work = workspace(board, "activity");
  const edited = () => work.placeOf(store.value("question").editing);
  const earlier = () => /** @type {Own | undefined} */ (work.entries[edited()]?.item);
  const [form, error] = [questionForm(board, options, earlier), errorLine(board, options)];
  const status = el("p", { class: "svm-good", role: "status" });
  for (const type of ["input", "click"])
    board.root.addEventListener(type, () => setText(status, ""), { capture: true });
  /**
   * Puts a question in the form, or empties it, unless the teacher would rather keep what is there.
   * @param {Own | null} own
   */
  const show = (own) => {
    const unsaved = form.differsFrom(earlier());
    if (unsaved && !confirm(t("own.replace"))) return false;
    form.fill(own, unsaved);
    return true;
  };
  const checked = async () => {
    const question = form.read();
    if (typeof question === "string") return error.show({ error: question });
    const scene = form.isBare() ? { ...board.history.committed, points: [] } : board.history.committed;
    const reply = await board.ask("homework.check", { question, scene });
    error.show(reply);
    return reply.error === undefined ? reply : undefined;
  };
  const keep = async () => {
    const [typed, was] = [form.read(), edited() < 0 ? [] : [form.editing()]];
    const { question: item } = (await checked()) ?? {};
    if (!item) return;
    const fault = work.add([{ item, was }], options.most.problems);
    if (fault) return error.show({ error: fault });
    // On a slow link the teacher may have typed on meanwhile.
    if (alike(typed, form.read())) form.clear();
    else form.amends(fingerprint(item));
    // Another right option or solution leaves a set the same one, so the set's copy is corrected too.
    const set = new Workspace(store, "set");
    const shared = set.placeOf(fingerprint(item)) >= 0;
    if (shared) set.add([{ item }], options.most.problems);
    setText(
      status,
      `✓ ${t("own.kept", { count: work.entries.length })} ${shared ? t("own.in_set_too") : ""}`,
    );
  };
  const tryOut = async () => {
    const { code } = (await checked()) ?? {};
    if (code) goTo(pageAddress(board.site.base, `exercises?problem=${code}`));
  };
  const add = button("", keep, { primary: true });
  const cancel = button(t("own.cancel"), () => show(null));
  board.watch(() => {
    setText(add, edited() < 0 ? t("own.add") : t("own.update", { n: edited() + 1 }));
    cancel.hidden = edited() < 0;
  });
  /** @param {Own} question */
  const edit = async (question) => {
    const reply = await board.ask("homework.scene", { question });
    error.show(reply);
    if (reply.error === undefined && show(question)) board.history.replace(reply.scene);
    board.root.scrollIntoView();
  };
  board.below.append(activity(board, work, options, edit));
  const body = el(
    "div",
    { class: "svm-stack" },
    ...form.nodes,
    error.node,
    row(add, button(t("own.try"), tryOut), cancel, form.undo),
    status,
  );
  return { name: t("own.tab"), body };
}
