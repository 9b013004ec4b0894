// The next ten minutes of the course, and then each lesson's picture with what is done of it.

import { linkTo } from "../../canvas/web/address.js";
import { el, setAttribute, setHtml, setText } from "../../canvas/web/ui/dom.js";
import { pastAnswers } from "../../course/web/recall.js";
import { lastStop, pathOf } from "../../course/web/walk.js";
import { Work } from "../../course/web/work.js";
import { handoutButton } from "../../handout/web/button.js";
import { reviewOffers } from "./offers.js";

const SITTING_MINUTES = 10;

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
function lessonCard(pane, { page, title, question, cover }, stops, standing) {
  const { t } = pane.words;
  const [steps, done] = [required(stops), required(stops).filter(isDone).length];
  const fact = done
    ? t("progress", { done, count: steps.length })
    : t("course.minutes", { minutes: minutesOf(stops) });
  const tag = el("small", { class: "svm-standing" });
  pane.watch(() => {
    const now = standing() ?? "untried";
    // A lesson that was never begun has nothing to say.
    setText(tag, now === "untried" && !done ? "" : t(`standing.${now}`));
    setAttribute(tag, "data-standing", now);
  });
  return el(
    "li",
    { "data-page": page, "data-done": String(done > 0 && done === steps.length) },
    setHtml(el("div"), cover),
    el("h2", {}, linkTo(pane.site.base, page, title)),
    el("p", {}, question),
    el("p", { class: "svm-quiet" }, fact, " ", tag),
  );
}

/** @param {LearnPane} pane The steps of one sitting, from where the student stopped. */
function sitting(pane) {
  const [{ t }, { pages, stops }] = [pane.words, pane.setup];
  const last = lastStop(stops);
  // A step that was finished is not where the student has anything left to do.
  const open = stops
    .slice(last ? stops.indexOf(last) : 0)
    .filter((stop) => !isDone(stop) && (stop === last || !stop.optional));
  const [first = stops[0], ...rest] = open;
  const steps = [first];
  for (const stop of rest.filter(({ page }) => page === first.page)) {
    if (minutesOf(steps) + stop.minutes / 2 > SITTING_MINUTES) break;
    steps.push(stop);
  }
  const { title = "", aim = "", cover = "" } = pages.find(({ page }) => page === first.page) ?? {};
  const way = linkTo(pane.site.base, pathOf(first), t(last ? "continue" : "start"));
  way.className = "svm-button svm-primary";
  const minutes = steps.reduce((sum, stop) => sum + stop.minutes, 0);
  const words = [
    el("p", { class: "svm-quiet" }, t("sitting", { minutes })),
    el("h2", {}, title),
    el("p", {}, last && first.part ? steps.map((stop) => stop.title).join(" · ") : aim),
    way,
  ];
  return el("div", { class: "svm-sitting" }, setHtml(el("div"), cover), el("div", {}, ...words));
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
  const [course, further] = [false, true].map((part) => stops.filter((stop) => stop.further === part));
  /** @param {Stop[]} part */
  const cards = (part) =>
    pages.flatMap((entry) => {
      const own = part.filter(({ page }) => page === entry.page);
      return own.length ? lessonCard(pane, entry, own, () => known?.lessons?.[entry.page]) : [];
    });
  return [
    el(
      "div",
      { class: "svm-today" },
      sitting(pane),
      reviewOffers(
        pane,
        () => known,
        handoutButton(pane, () => null),
      ),
    ),
    el("ol", { class: "svm-map" }, ...cards(course)),
    el("h2", {}, t("further.title")),
    el("ol", { class: "svm-map" }, ...cards(further)),
  ];
}
