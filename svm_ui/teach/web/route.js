// A lecture's stops in order, each with its time and its picture, and its words folded.

import { linkTo } from "../../canvas/web/address.js";
import { randomHex } from "../../canvas/web/random.js";
import { button, rebuilt, row } from "../../canvas/web/ui/controls.js";
import { el, setText } from "../../canvas/web/ui/dom.js";
import { describe } from "../../course/web/bar.js";
import { wordingOf } from "../../course/web/lecture.js";
import { loadProse } from "../../course/web/prose.js";
import { pathOf } from "../../course/web/walk.js";
import { beforeTheClose, withStop } from "./plan.js";
import { thumbnail } from "./thumbnail.js";
import { wordingForm } from "./wording.js";

/** @type {(stops: Stop[]) => number} */
export const minutesOf = (stops) => stops.reduce((sum, { minutes }) => sum + minutes, 0);

/** @type {(pane: GuidePane, stop: Stop) => string} */
function nameOf(pane, stop) {
  const [name, lesson] = [describe(pane, stop, false), stop.part && pane.setup.pages[stop.page]];
  return stop.proof ? pane.words.t("guide.proof", { title: name }) : lesson ? `${lesson}: ${name}` : name;
}

/**
 * @param {GuidePane} pane
 * @param {Plan} plan
 * @param {Stop} stop
 * @param {(place: number) => void} addSlide
 */
function stopCard(pane, plan, stop, addSlide) {
  const { t } = pane.words;
  const place = () => plan.outline.stops.indexOf(stop.id);
  /** @type {(name: string, by: number | null) => HTMLButtonElement} */
  const mover = (name, by) => {
    const others = () => plan.outline.stops.filter((id) => id !== stop.id);
    const move = () => plan.reorder(by === null ? others() : withStop(others(), place() + by, stop.id));
    return button(t(`guide.${name}`), move, { icon: name, bare: true });
  };
  const movers = [mover("up", -1), mover("down", 1), mover("clear", null)];
  const [clock, summary] = [el("span", { class: "svm-clock" }), el("summary")];
  const link = linkTo(pane.site.base, pathOf(stop));
  const notes = el("details", {}, summary);
  const unfold = async () => {
    await loadProse(pane.site);
    const after = button(t("guide.slide_after"), () => addSlide(place() + 1), { icon: "add" });
    notes.append(wordingForm(pane, plan, stop, after));
    if (stop.page === "slide" && !wordingOf(stop.id, plan.id).title) notes.querySelector("input")?.focus();
    pane.redraw();
  };
  notes.addEventListener("toggle", unfold, { once: true });
  const parts = [thumbnail(pane, plan, stop), clock, el("b", {}, link), row(...movers), notes];
  return {
    node: el("li", { "data-stop": stop.id }, ...parts),
    notes,
    /** @type {(route: Stop[], k: number) => void} */
    update(route, k) {
      const began = minutesOf(route.slice(0, k));
      const own = Object.values(wordingOf(stop.id, plan.id)).some(Boolean);
      setText(clock, `${began}–${t("course.minutes", { minutes: began + route[k].minutes })}`);
      setText(link, nameOf(pane, route[k]));
      setText(
        summary,
        t(stop.page === "slide" ? "guide.edit_slide" : own ? "guide.own_notes" : "guide.notes"),
      );
      [movers[0].disabled, movers[1].disabled] = [k === 0, k === route.length - 1];
    },
  };
}

/** @type {(pane: GuidePane, plan: Plan) => HTMLElement} The menu of the stops that the lecture does not have. */
function adder(pane, plan) {
  const [{ t }, { stops, pages, others }] = [pane.words, pane.setup];
  const course = stops.flatMap(({ id, why }) => (why ? [id, `${id}.proof`] : [id]));
  const left = () => {
    const { stops: ids, wordings } = plan.lecture;
    const slides = [...Object.keys(others), ...Object.keys(wordings)].filter((id) => id.startsWith("slide."));
    return [...new Set([...course, ...slides, "activity"])].filter((id) => !ids.includes(id));
  };
  const menu = el("select", { "aria-label": t("guide.add") });
  const options = () => {
    const offered = left().flatMap((id) => plan.stop(id) ?? []);
    const groups = Object.entries({ ...pages, slide: t("guide.slides") }).flatMap(([page, label]) => {
      const own = offered
        .filter((stop) => stop.page === page)
        .map(({ id, title, proof }) =>
          el("option", { value: id }, proof ? t("guide.proof", { title }) : title),
        );
      return own.length ? el("optgroup", { label }, ...own) : [];
    });
    return [el("option", { value: "", hidden: true, selected: true }, t("guide.add")), ...groups];
  };
  menu.onchange = () => {
    const [ids, id] = [plan.outline.stops, menu.value];
    const order = [...course, "slide.limits", "slide.end"];
    // After the last stop that comes before it in the course.
    const after = ids.findLastIndex((one) => order.includes(one) && order.indexOf(one) < order.indexOf(id));
    plan.reorder(withStop(ids, order.includes(id) ? after + 1 : beforeTheClose(ids), id));
  };
  return rebuilt(pane, () => [plan.id, plan.outline.stops], options, menu);
}

/** @type {(pane: GuidePane, plan: Plan) => HTMLElement[]} */
export function routeList(pane, plan) {
  const { t } = pane.words;
  const list = el("ol", { class: "svm-route" });
  /** @type {Map<string, ReturnType<typeof stopCard>>} */
  const cards = new Map();
  let fresh = "";
  /** @param {number} place */
  const addSlide = (place) => {
    fresh = `slide.${randomHex(4)}`;
    plan.reorder(withStop(plan.outline.stops, place, fresh));
  };
  const first = button(t("guide.slide"), () => addSlide(0), { icon: "add" });
  const adding = el("fieldset", { class: "svm-row svm-governed" }, first, adder(pane, plan));
  pane.watch(() => {
    const [route, { activeElement }] = [plan.stops, document];
    const nodes = route.map((stop, k) => {
      const card = cards.get(stop.id) ?? stopCard(pane, plan, stop, addSlide);
      cards.set(stop.id, card);
      card.update(route, k);
      if (stop.id === fresh) [card.notes.open, fresh] = [true, ""];
      return card.node;
    });
    adding.disabled = route.length >= pane.setup.most.stops;
    if (nodes.length === list.children.length && nodes.every((node, k) => node === list.children[k])) return;
    list.replaceChildren(...nodes);
    if (activeElement instanceof HTMLElement) activeElement.focus({ preventScroll: true });
  });
  return [adding, list];
}
