// A review: one question at a time, with the book closed, and then the steps most worth revisiting.

import { linkTo } from "../../canvas/web/address.js";
import { store } from "../../canvas/web/store/index.js";
import { button, rebuilt, row } from "../../canvas/web/ui/controls.js";
import { el, setText } from "../../canvas/web/ui/dom.js";
import { questionBox, RIGHT, shuffled } from "../../course/web/question.js";
import { pastAnswers, recall } from "../../course/web/recall.js";
import { revisitLink } from "../../course/web/revisit.js";

/** @type {(seed: number) => () => number} So that a reload, or a visit to a step, leaves the options in place. */
function generator(seed) {
  let state = seed;
  return () => {
    state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x297a2d39;
    return state >>> 0;
  };
}

/**
 * @param {LearnPane} pane
 * @param {import("./offers.js").ReviewKind} kind
 */
export function review(pane, kind) {
  const [{ t }, { stops, lang, pages }] = [pane.words, pane.setup];
  const now = () => store.value("review", kind);
  const questions = () => pane.replyTo("review.questions", { ids: now().ids, lang })?.questions;
  const toMap = () => {
    const link = linkTo(pane.site.base, "learn", t("review.map"));
    link.className = "svm-button";
    return link;
  };

  /** @type {(id: string, quiz: Question) => HTMLElement[]} */
  function asking(id, quiz) {
    const { seed, place, ids } = now();
    /** What was tapped last. Only the first answer counts, but every option has its explanation. */
    let latest = "";
    /** @param {string} name */
    const pick = (name) => {
      if (!now().picked[id]) {
        recall(id, name === RIGHT);
        store.update("review", kind, { picked: { ...now().picked, [id]: name } });
      }
      latest = name;
      pane.redraw();
    };
    const teaches = stops.find((stop) => stop.id === `${id.split("-")[0]}.${quiz.step}`);
    const options = shuffled(quiz.options, generator(seed + 7919 * place));
    const box = questionBox(
      pane,
      { ...quiz, options },
      { chosen: () => latest || now().picked[id], pick, teaches },
    );
    const next = button("", () => {
      store.update("review", kind, { place: place + 1 });
      pane.redraw();
    });
    next.dataset.testid = "svm-next";
    pane.watch(() => {
      setText(
        next,
        t(now().picked[id] ? (place + 1 < ids.length ? "course.next" : "review.result") : "course.skip"),
      );
      next.classList.toggle("svm-primary", !!now().picked[id]);
    });
    const heading = el("h2", { tabindex: -1 }, t("review.place", { place: place + 1, count: ids.length }));
    // The button that had the focus is gone.
    if (place) requestAnimationFrame(() => heading.focus());
    return [heading, box, row(next)];
  }

  const advice = () => {
    const { ids, picked, lessons, place } = now();
    const missed = ids.filter((id) => picked[id] !== RIGHT);
    return place < ids.length
      ? null
      : pane.replyTo("review.advice", { ...pastAnswers(pane), lessons, missed });
  };
  function ending() {
    const { ids, picked } = now();
    const right = ids.filter((id) => picked[id] === RIGHT).length;
    const links = (advice()?.stops ?? []).flatMap((id) => {
      const stop = stops.find((one) => one.id === id);
      const lesson = pages.find(({ page }) => page === stop?.page)?.title;
      return stop ? el("li", {}, revisitLink(pane, stop, `${lesson}: ${stop.title}`)) : [];
    });
    return [
      el("h2", {}, t("review.score", { right, count: ids.length })),
      el("p", {}, t(right < ids.length ? "review.revisit" : "review.flawless")),
      el("ol", { "data-testid": "svm-advice" }, ...links),
      el("p", {}, t("review.later")),
      row(toMap()),
    ];
  }

  const content = () => {
    const [{ ids, place }, all] = [now(), questions()];
    if (!ids.length) return [el("p", {}, t("review.none")), row(toMap())];
    if (place >= ids.length) return ending();
    if (all && !all[ids[place]]) {
      store.update("review", kind, { ids: ids.filter((id) => all[id]) });
      pane.redraw();
    }
    return all?.[ids[place]] ? asking(ids[place], all[ids[place]]) : [];
  };
  const state = () => [now().ids, now().place, !!questions(), advice()];
  return [rebuilt(pane, state, content, el("div", { class: "svm-stack svm-review" }))];
}
