// What /teach opens on: the teacher's three jobs.

import { linkTo } from "../../canvas/web/address.js";
import { row } from "../../canvas/web/ui/controls.js";
import { el, setText } from "../../canvas/web/ui/dom.js";
import { handoutButton } from "../../handout/web/button.js";
import { Plan } from "./plan.js";
import { roomButtons } from "./rooms.js";

/** @param {GuidePane} pane */
export function jobs(pane) {
  const { t } = pane.words;
  const plan = new Plan(pane);
  const rooms = roomButtons(pane, plan);
  const handout = handoutButton(pane, () => plan.lecture);
  const which = el("span", { class: "svm-quiet" });
  pane.watch(() => setText(which, plan.outline.title));
  const cards = ["guide", "homework", "grades"].map((part) => {
    const way = linkTo(pane.site.base, `teach?part=${part}`, t(`part.${part}`));
    way.className = "svm-button svm-primary";
    const shortcuts =
      part === "guide"
        ? [
            row(rooms.open, which),
            row(handout.node, rooms.resume),
            handout.status,
            rooms.error,
            rooms.earlier,
          ]
        : [];
    return el("li", { class: "svm-stack" }, way, el("p", {}, t(`job.${part}`)), ...shortcuts);
  });
  return el("ul", { class: "svm-jobs" }, ...cards);
}
