// Each lesson with its aim, its length and what is done, and the way back to where the student stopped.

import { linkTo } from "../../canvas/web/address.js";
import { el, setAttribute, setText } from "../../canvas/web/ui/dom.js";
import { describe } from "../../course/web/bar.js";
import { pastAnswers } from "../../course/web/recall.js";
import { lastStop, pathOf } from "../../course/web/walk.js";
import { Work } from "../../course/web/work.js";
import { reviewOffers } from "./offers.js";

/** @param {Stop} stop */
const isDone = (stop) => new Work(stop).done;

/** @type {(stops: Stop[]) => Stop[]} The steps that count towards finishing. */
const required = (stops) => stops.filter(({ part, optional }) => part && !optional);

/** @type {(stops: Stop[]) => number} */
const minutesOf = (stops) => stops.reduce((sum, { minutes, optional }) => sum + (optional ? 0 : minutes), 0);

/**
 * @param {Pane} pane
 * @param {LearnSetup["pages"][number]} entry
 * @param {Stop[]} stops
 * @param {() => string | undefined} standing By its check questions.
 */
function lessonCard(pane, { page, title, aim }, stops, standing) {
  const { t } = pane.words;
  const [steps, done] = [required(stops), required(stops).filter(isDone).length];
  const facts = [t("course.minutes", { minutes: minutesOf(stops) })];
  if (steps.length) facts.push(t("progress", { done, count: steps.length }));
  const links = stops.flatMap((stop) => {
    if (!stop.part) return [];
    const link = linkTo(pane.site.base, pathOf(stop), describe(pane, stop, false));
    link.ariaLabel = describe(pane, stop, isDone(stop));
    return el("li", { "data-done": String(isDone(stop)) }, link);
  });
  const tag = el("small", { class: "svm-standing" });
  pane.watch(() => {
    const now = standing() ?? "untried";
    // A lesson that was never begun says so by its count of steps.
    setText(tag, now === "untried" && !done ? "" : t(`standing.${now}`));
    setAttribute(tag, "data-standing", now);
  });
  return el(
    "li",
    { "data-page": page, "data-done": String(done > 0 && done === steps.length) },
    el("h2", {}, linkTo(pane.site.base, page, title), " ", tag),
    el("p", {}, aim),
    links.length
      ? el("details", {}, el("summary", { class: "svm-quiet" }, facts.join(" · ")), el("ol", {}, ...links))
      : el("p", { class: "svm-quiet" }, facts[0]),
  );
}

/** @param {LearnPane} pane */
export function courseMap(pane) {
  const [{ t }, { pages, stops }] = [pane.words, pane.setup];
  // With no answers there is nothing to ask Python.
  const standings = () => {
    const ask = pastAnswers(pane);
    return Object.keys(ask.history).length ? pane.replyTo("review.standing", ask) : null;
  };
  let known = standings();
  pane.watch(() => {
    known = standings();
  });
  const last = lastStop(stops);
  // A step that was finished is not where the student has anything left to do.
  const next = (last && stops.slice(stops.indexOf(last)).find((stop) => !isDone(stop))) ?? stops[0];
  const way = linkTo(pane.site.base, pathOf(next), t(last ? "continue" : "start"));
  way.className = "svm-button svm-primary";
  const lesson = pages.find(({ page }) => page === next.page)?.title;
  const [course, further] = [false, true].map((part) => stops.filter((stop) => stop.further === part));
  const steps = required(course);
  const tally = {
    done: steps.filter(isDone).length,
    count: steps.length,
    hours: pane.words.num(minutesOf(course) / 60, 2),
  };
  /** @param {Stop[]} part */
  const cards = (part) =>
    pages.flatMap((entry) => {
      const own = part.filter(({ page }) => page === entry.page);
      return own.length ? lessonCard(pane, entry, own, () => known?.lessons?.[entry.page]) : [];
    });
  return [
    el("p", {}, t("welcome", tally)),
    el(
      "div",
      { class: "svm-row" },
      way,
      el("span", { class: "svm-quiet" }, next.part ? `${lesson}: ${next.title}` : next.title),
    ),
    reviewOffers(pane, () => known),
    el("ol", { class: "svm-map" }, ...cards(course)),
    el("h2", {}, t("further.title")),
    el("p", {}, t("further.about")),
    el("ol", { class: "svm-map" }, ...cards(further)),
  ];
}
