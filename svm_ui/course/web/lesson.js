// Opens any step of a lesson. Its own page and a room's phones both show it this way.

import { Board } from "../../canvas/web/board.js";
import { historyFor } from "../../canvas/web/history.js";
import { loadProse } from "./prose.js";
import { layOut } from "./step.js";
import { Work } from "./work.js";

/**
 * @typedef {object} Setting
 * @property {(step: StepSetup) => StepSetup} [adapt]
 * @property {(board: Board, step: StepSetup, work: Work) => void} dress Adds what surrounds the step.
 * @property {() => void} reopen Builds the step anew, so that "Start again" leaves nothing behind.
 */

/**
 * @param {Site} site Its `parent` may change, so `open` takes the site again.
 * @param {LessonSetup} lesson
 */
export async function loadLesson(site, lesson) {
  const [modules] = await Promise.all([
    Promise.all(lesson.steps.map(({ drawing }) => drawing && import(new URL(drawing, site.base).href))),
    loadProse(site, lesson.glossary),
  ]);
  /** @type {(site: Site, part: string, setting: Setting) => Board} An unknown part is the first. */
  return (site, part, { adapt = (step) => step, dress, reopen }) => {
    const steps = lesson.steps.map(adapt);
    /** @type {(k: number) => Setup} */
    const setupOf = (k) => {
      const start = steps[k].follows ? historyFor(setupOf(k - 1)).committed : steps[k].start;
      return { ...lesson, ...steps[k], start, options: null };
    };
    const k = Math.max(
      0,
      steps.findIndex((step) => step.part === part),
    );
    const [step, work] = [steps[k], new Work(steps[k])];
    const drawing = modules[k][step.part] ?? modules[k].default;
    const board = new Board(site, setupOf(k)).start((board) => layOut(board, step, drawing, work, reopen));
    dress(board, step, work);
    return board;
  };
}
