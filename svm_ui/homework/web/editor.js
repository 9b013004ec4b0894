// The teacher's own questions: one is written beside the plot, and the activity that they make is under it.

import { addressWith, goTo, pageAddress } from "../../canvas/web/address.js";
import { button, row } from "../../canvas/web/ui/controls.js";
import { el, setText } from "../../canvas/web/ui/dom.js";
import { addItems } from "./builder.js";
import { errorLine, openButton, saveButton, titleField } from "./fields.js";
import { handout } from "./handout.js";
import { itemList } from "./items.js";
import { questionForm } from "./question.js";
import { workspace } from "./workspace.js";

/**
 * @param {Board} board
 * @param {Workspace} work
 * @param {HomeworkOptions} options
 * @param {(own: Own) => void} edit
 */
function activity(board, work, options, edit) {
  const { t } = board.words;
  const [out, error] = [handout(board, work, options), errorLine(board, options)];
  /** @type {(route: Record<string, string>) => () => void} */
  const toRoute = (route) => () => goTo(addressWith({ part: "guide", activity: out.code(), ...route }));
  const toSet = () => {
    const fault = addItems(workspace("set", options), work.paper.items, options);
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
  const mayGo = () => work.isFiled || !work.paper.items.length || confirm(t("file.replace"));
  /** @param {Draft} draft */
  const replace = (draft) => {
    if (mayGo()) work.take(draft);
    return undefined;
  };
  const fresh = button(t("own.fresh"), () => {
    if (mayGo()) work.edit({ title: "", items: [], personal: false, graded: false });
    board.redraw();
  });
  return el(
    "div",
    { class: "svm-columns svm-builder" },
    el(
      "div",
      { class: "svm-stack" },
      el("h2", {}, t("own.activity")),
      titleField(board, work, options),
      empty,
      itemList(board, work, options, (own) => [button(t("own.edit"), () => edit(own))]),
      row(saveButton(board, work), ...openButton(board, options, t("file.open"), replace), fresh),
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
  const [work, form, error] = [
    workspace("activity", options),
    questionForm(board, options),
    errorLine(board, options),
  ];
  const status = el("p", { class: "svm-good", role: "status" });
  for (const type of ["input", "click"])
    board.root.addEventListener(type, () => setText(status, ""), { capture: true });
  const edited = () =>
    work.paper.items.findIndex((item) => JSON.stringify({ ...item, points: 0 }) === form.editing());
  const checked = async () => {
    const question = form.read();
    if (typeof question === "string") return error.show({ error: question });
    const reply = await board.ask("homework.check", { question, scene: board.history.committed });
    error.show(reply);
    return reply.error === undefined ? reply : undefined;
  };
  const keep = async () => {
    const [{ question } = {}, place] = [await checked(), edited()];
    if (!question) return;
    const items = work.paper.items.map((item, k) =>
      k === place ? { ...question, points: item.points } : item,
    );
    const fault = place < 0 ? addItems(work, [question], options) : work.edit({ items });
    if (fault) return error.show({ error: fault });
    form.clear();
    setText(status, `✓ ${t("own.kept", { count: work.paper.items.length })}`);
  };
  const tryOut = async () => {
    const { code } = (await checked()) ?? {};
    if (code) goTo(pageAddress(board.site.base, `exercises?problem=${code}`));
  };
  const [add, cancel] = [button("", keep, { primary: true }), button(t("own.cancel"), form.clear)];
  board.watch(() => {
    setText(add, edited() < 0 ? t("own.add") : t("own.update", { n: edited() + 1 }));
    cancel.hidden = edited() < 0;
  });
  /** @param {Own} question */
  const edit = async (question) => {
    const { scene } = await board.ask("homework.scene", { question });
    if (scene) board.history.replace(scene);
    form.fill(question);
    board.root.scrollIntoView();
  };
  board.below.append(activity(board, work, options, edit));
  const body = el(
    "div",
    { class: "svm-stack" },
    ...form.nodes,
    error.node,
    row(add, button(t("own.try"), tryOut), cancel),
    status,
  );
  return { name: t("own.tab"), body };
}
