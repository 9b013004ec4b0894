// Giving a class: choosing a lecture, changing it, and starting it on the projector.

import { addressWith, followAddress, goTo } from "../../canvas/web/address.js";
import { store } from "../../canvas/web/store/index.js";
import { button, readout, rebuilt, row } from "../../canvas/web/ui/controls.js";
import { el, setText } from "../../canvas/web/ui/dom.js";
import { chooseRoute, pathOf } from "../../course/web/walk.js";
import { handoutButton } from "../../handout/web/button.js";
import { keeping, refusalOf } from "./keeping.js";
import { OWN, Plan } from "./plan.js";
import { project, roomButtons } from "./rooms.js";
import { minutesOf, routeList } from "./route.js";

/** @type {(pane: GuidePane, plan: Plan) => HTMLElement} The ready routes, and then the teacher's own lectures. */
function picker(pane, plan) {
  const { t } = pane.words;
  const options = () => [
    ...pane.setup.routes.map(([name]) => [name, t(`route.${name}`)]),
    ...store
      .list("lecture")
      .map(([id, { title }]) => [OWN + id, title.trim() || t("route.untitled")])
      .sort(([, a], [, b]) => a.localeCompare(b)),
  ];
  const buttons = () =>
    options().map(([route, title]) => {
      const node = el("button", { type: "button", "aria-pressed": String(route === plan.code) }, title);
      node.onclick = () => goTo(addressWith({ route }));
      return node;
    });
  const group = el("div", {
    class: "svm-choice svm-lectures",
    role: "group",
    "aria-label": t("guide.routes"),
  });
  return rebuilt(pane, () => [options(), plan.code], buttons, group);
}

/** @param {GuidePane} pane */
export function guide(pane) {
  const { t } = pane.words;
  const plan = new Plan(pane);
  pane.onDestroy(followAddress(() => pane.redraw()));
  const rooms = roomButtons(pane, plan);
  const handout = handoutButton(pane, () => plan.lecture);
  const begin = () => {
    chooseRoute(plan.presented);
    project(pane, pathOf(plan.stops[0]));
  };
  const present = button(t("guide.present"), begin, { icon: "play", primary: true });
  const [fault, total] = [el("p", { class: "svm-message svm-warning" }), el("span", { class: "svm-quiet" })];
  const undo = button("", () => plan.undo());
  undo.classList.add("svm-undo");
  pane.watch(() => {
    const { stops, undoable } = plan;
    present.disabled = !stops.length;
    [fault.hidden, undo.hidden] = [!plan.fault, !undoable];
    setText(fault, plan.fault ? refusalOf(pane, plan.fault) : "");
    setText(total, t("guide.total", { count: stops.length, minutes: minutesOf(stops) }));
    setText(undo, undoable && t(`guide.undo_${undoable}`));
  });
  return el(
    "div",
    { class: "svm-stack svm-plan" },
    fault,
    row(picker(pane, plan)),
    row(present, rooms.open, rooms.rehearse, rooms.resume, handout.node, total),
    handout.status,
    rooms.error,
    readout(pane, () => t("guide.how"), "svm-quiet"),
    el("div", {}, keeping(pane, plan), rooms.earlier),
    ...routeList(pane, plan),
    undo,
  );
}
