// Opens any step of a lesson. Its own page, a slide, a room's phones and a picture of it all do it this way.

import { Board } from "../../canvas/web/board.js";
import { Channel } from "../../canvas/web/channel.js";
import { historyFor } from "../../canvas/web/history.js";
import { loadProse } from "./prose.js";
import { render } from "./step.js";
import { Work } from "./work.js";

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
  return (site, part, setting) => {
    const steps = lesson.steps.map(setting.adapt ?? ((step) => step));
    /** @type {(k: number) => Setup} */
    const setupOf = (k) => {
      const left = steps[k].follows ? historyFor(setupOf(k - 1)).committed : null;
      const start = left && left !== steps[k - 1].start ? left : steps[k].start;
      return { ...lesson, store: setting.store, ...steps[k], start, options: null };
    };
    const k = Math.max(
      0,
      steps.findIndex((step) => step.part === part),
    );
    const [step, work] = [steps[k], new Work(steps[k], setting.store)];
    const drawing = modules[k][step.part] ?? modules[k].default;
    return new Board(site, setupOf(k)).start((board) => render(board, step, drawing, work, setting));
  };
}

/** @type {Map<string, ReturnType<typeof loadLesson>>} */
const fetched = new Map();

/**
 * For a page that shows the steps of several lessons.
 * @param {Site} site
 * @param {string} name
 * @param {string} lang
 */
export function fetchLesson(site, name, lang) {
  const ask = () => new Channel(site.base, () => {}).ask("lesson", { name, lang });
  const lesson =
    fetched.get(`${name} ${lang}`) ?? ask().then(({ text = "" }) => loadLesson(site, JSON.parse(text)));
  fetched.set(`${name} ${lang}`, lesson);
  return lesson;
}
