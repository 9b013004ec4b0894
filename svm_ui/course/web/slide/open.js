// Opens a lesson's stop as a slide: a step, its derivation or the recap.

import { isPresenting, parameter } from "../../../canvas/web/address.js";
import { Board } from "../../../canvas/web/board.js";
import { slideStore, store } from "../../../canvas/web/store/index.js";
import { escaped } from "../../../canvas/web/ui/dom.js";
import { rich } from "../prose.js";
import { DETOUR } from "../walk.js";
import { Work } from "../work.js";
import { asSlide } from "./frame.js";
import { proofSlide } from "./proof.js";
import { recapSlide } from "./recap.js";
import { asFigure, onProjector } from "./step.js";

/**
 * @param {Site} site
 * @param {LessonSetup} lesson
 * @param {string} part
 * @param {(site: Site, part: string, setting: Setting) => Board} open
 * @param {() => void} reopen
 * @param {Board} [before] What was on screen.
 */
export function openSlide(site, lesson, part, open, reopen, before) {
  const step = lesson.steps.find((one) => one.part === part) ?? lesson.steps[0];
  const why = parameter("proof") === "true" && lesson.stops.find(({ id }) => id === step.id)?.why;
  if (isPresenting() && (why || !step.takeaway)) {
    const bare = { key: "words", store: slideStore, solves: false, endpoint: null, link: null };
    return new Board(site, { ...lesson, ...step, ...bare, options: null }).start((board) => {
      board.root.classList.add("svm-words");
      board.root.dataset.part = step.part;
      asSlide(board, why ? escaped(why) : rich(step.title));
      if (why) proofSlide(board, lesson, step);
      else recapSlide(board, lesson, step, new Work(step, slideStore));
      return { marks: () => [], fixed: true };
    });
  }
  // The points that a lesson's steps share are the teacher's own problem, and no answer to a task.
  const shares = (/** @type {StepSetup} */ one) => isPresenting() && one.key === lesson.page;
  const board = open(site, part, {
    store: slideStore,
    adapt: (one) => (shares(one) ? { ...one, store } : one),
    layout: isPresenting() ? onProjector : asFigure,
    reopen() {
      for (const slot of ["", DETOUR])
        if (store.value("stage", slot).stop === step.id) store.remove("stage", slot);
      reopen();
    },
  });
  // Turning the projector on keeps the picture.
  if (before?.setup.key === step.key && !before.setup.store) board.history.replace(before.history.committed);
  return board;
}
