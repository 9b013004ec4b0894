// The ways into a review: ten questions before an exam, and five on each later day.

import { addressWith, goTo } from "../../canvas/web/address.js";
import { store } from "../../canvas/web/store/index.js";
import { button, row, toggle } from "../../canvas/web/ui/controls.js";
import { el, escaped, setText } from "../../canvas/web/ui/dom.js";
import { pastAnswers, today } from "../../course/web/recall.js";
import { Work } from "../../course/web/work.js";

/** @typedef {"exam" | "daily"} ReviewKind */

/** @type {(kind: ReviewKind) => boolean} One from an earlier day is dropped, but its answers have been counted. */
function isUnderWay(kind) {
  const { day, ids, place } = store.value("review", kind);
  return day === today() && place < ids.length;
}

/**
 * @param {LearnPane} pane
 * @param {ReviewKind} kind
 * @param {() => string[]} lessons
 */
const starter = (pane, kind, lessons) => async () => {
  const seed = Math.floor(Math.random() * 2 ** 31);
  if (!isUnderWay(kind)) {
    const { ids } = await pane.ask("review.draw", { ...pastAnswers(pane), kind, lessons: lessons(), seed });
    if (!ids?.length || !pane.root.isConnected) return;
    const asked = kind === "exam" ? lessons() : [...new Set(ids.map((id) => id.split("-")[0]))];
    store.put("review", kind, { day: today(), seed, lessons: asked, ids, picked: {}, place: 0 });
  }
  goTo(addressWith({ part: kind === "exam" ? "review" : "today" }));
};

/** @type {(pane: LearnPane) => string[]} Those of the last review, or else those begun, or else the whole course. */
function usualLessons({ setup: { stops } }) {
  const steps = stops.filter(({ part }) => part);
  const begun = steps.filter((stop) => new Work(stop).reached.length).map(({ page }) => page);
  const known = store
    .value("review", "exam")
    .lessons.filter((name) => steps.some(({ page }) => page === name));
  const course = steps.filter(({ further }) => !further).map(({ page }) => page);
  return [...new Set([known, begun, course].find(({ length }) => length))];
}

/**
 * @param {LearnPane} pane
 * @param {() => Reply<"review.standing"> | null} standings
 * @param {{node: HTMLElement, status: HTMLElement}} handout
 */
export function reviewOffers(pane, standings, handout) {
  const { t } = pane.words;
  const chosen = new Set(usualLessons(pane));
  const lessons = pane.setup.pages.filter(({ page }) =>
    pane.setup.stops.some((stop) => stop.page === page && stop.part),
  );
  const boxes = lessons.map(({ page, title }) =>
    toggle(
      pane,
      escaped(title),
      () => chosen.has(page),
      (on) => {
        chosen[on ? "add" : "delete"](page);
        // Other lessons make another review.
        if (isUnderWay("exam")) store.update("review", "exam", { day: 0 });
      },
    ),
  );
  const exam = button(
    "",
    starter(pane, "exam", () => [...chosen]),
  );
  const daily = button(
    "",
    starter(pane, "daily", () => []),
    { primary: true },
  );
  [exam.dataset.testid, daily.dataset.testid] = ["svm-review", "svm-review-today"];
  const which = el("summary", { class: "svm-quiet" });
  pane.watch(() => {
    const count = standings()?.offered ?? 0;
    const done = store.value("review", "daily").day === today();
    daily.hidden = !isUnderWay("daily") && (done || !count);
    exam.disabled = !chosen.size;
    setText(daily, t(isUnderWay("daily") ? "review.resume_daily" : "review.daily", { count }));
    setText(exam, t(isUnderWay("exam") ? "review.resume" : "review.exam"));
    setText(which, t(chosen.size ? "review.lessons" : "review.no_lessons", { count: chosen.size }));
  });
  return el(
    "div",
    { class: "svm-offers" },
    row(daily, exam),
    el("details", {}, which, row(...boxes)),
    row(handout.node),
    handout.status,
  );
}
