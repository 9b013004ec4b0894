// The teacher's step on a student's phone. It has a scene of its own, and what is reached counts in the course too.

import { button, readout } from "../../../canvas/web/ui/controls.js";
import { el, setAttribute, setHtml } from "../../../canvas/web/ui/dom.js";
import { fetchLesson } from "../../../course/web/lesson.js";
import { live } from "../../../course/web/live.js";
import { rich } from "../../../course/web/prose.js";
import { forReading } from "../../../course/web/reading.js";
import { Work } from "../../../course/web/work.js";

/** @typedef {import("../../web/member.js").Member} Member */

/**
 * A module that a weak network failed to bring is asked for again only by a new load.
 * @template T
 * @param {Promise<T>} loading
 */
export function orReload(loading) {
  const reload = () => location.reload();
  loading.catch(() => (navigator.onLine ? setTimeout(reload, 3000) : addEventListener("online", reload)));
  return loading;
}

/** @type {(site: Site, setup: RoomSetup, name: string) => ReturnType<typeof fetchLesson> | undefined} */
export const lessonFor = (site, { lang, stops }, name) =>
  stops.some(({ page, part }) => page === name && part) ? orReload(fetchLesson(site, name, lang)) : undefined;

/** @type {(board: Board, member: Member, stop: string) => string} The question or conclusion, as the teacher rewrote it. */
function teachersWords(board, { showing }, stop) {
  const { question, sentence } = showing?.wording ?? {};
  if (!question && !sentence) return "";
  const written = board.replyTo("lecture.wording", {
    stop,
    wording: { question, sentence },
    lang: board.setup.lang,
  });
  return rich((sentence ? written?.sentence : written?.question) ?? "");
}

/**
 * A choice as a vote, with no verdict until the teacher has finished with it.
 * @param {Board} board
 * @param {Member} member
 * @param {Choice[]} choices
 */
function ballot(board, member, choices) {
  const node = el("fieldset", { class: "svm-quiz svm-ballot" });
  const why = el("div", { class: "svm-readout svm-message", "aria-live": "polite" });
  let [shown, recorded] = /** @type {(Choice | undefined)[]} */ ([]);
  const predicts = !!(/** @type {Setup & StepSetup} */ (board.setup).prediction);
  /** @type {number | null} */
  let cast = null;
  board.watch(() => {
    const { prompt, response } = member;
    const choice = prompt?.kind === "choice" ? choices[prompt.index] : undefined;
    const vote = response?.type === "choice" ? response.option : null;
    const over = prompt?.state === "over";
    if (choice && choice !== shown) {
      const options = choice.options.map((html, option) =>
        button(html, () => member.respond({ type: "choice", option })),
      );
      node.replaceChildren(setHtml(el("legend"), choice.question), ...options, why);
    }
    shown = choice;
    // A vote on a prediction is the student's own prediction, once the task has taken its place.
    if (choice) cast = vote;
    else if (cast !== null && predicts) {
      choices[0].pick(cast);
      cast = null;
      board.redraw();
    }
    if (over && vote !== null && recorded !== choice) choice?.pick(vote);
    recorded = over ? choice : undefined;
    // A step with no words on each option takes over, and lets the student find out.
    const voting = !!choice && (!over || !!choice.why);
    node.hidden = !voting;
    board.root.toggleAttribute("data-voting", voting);
    node.disabled = prompt?.state !== "open";
    for (const [k, option] of [...node.querySelectorAll("button")].entries())
      setAttribute(option, "aria-pressed", k === vote);
    setHtml(why, (over && choice?.why?.(vote)) || "");
  });
  return node;
}

/**
 * @param {Site} site
 * @param {RoomSetup} setup
 * @param {Member} member
 * @param {Showing} showing
 * @param {() => void} reopen
 * @returns {Promise<() => Pane>}
 */
export async function stepScreen(site, setup, member, { page, part }, reopen) {
  const open = await lessonFor(site, setup, page);
  if (!open) throw new Error(`no lesson ${page}`);
  const { prefix } = member.membership;
  return () => {
    /** @type {(step: StepSetup) => StepSetup} */
    const adapt = (step) => {
      const posed = ["line", "typed"].includes(step.response);
      const start = posed ? { ...step.start, locked: /** @type {Control[]} */ (["points"]) } : step.start;
      return { ...step, id: prefix + step.id, key: prefix + step.key, start };
    };
    return open(site, part, {
      adapt,
      reopen,
      layout(scope, work) {
        const { board, step } = scope;
        const id = step.id.replace(prefix, "");
        const own = new Work({ ...step, id });
        forReading(scope, work);
        const said = readout(board, () => teachersWords(board, member, id), "svm-message svm-said");
        board.main.querySelector(".svm-title")?.after(said);
        board.root.classList.add("svm-live");
        board.root.dataset.response = step.response;
        // A step that follows a posed one would inherit its lock.
        const { locked } = step.start;
        if (step.follows && String(board.scene.locked) !== String(locked))
          board.history.restore({ ...board.scene, locked });
        board.watch(() => {
          const reached = [...new Set([...own.reached, ...work.reached])];
          if (!own.opened || reached.length > own.reached.length) own.update({ reached });
        });
        const choices = live.now?.view?.choices;
        if (choices) board.guide.append(ballot(board, member, choices));
      },
    });
  };
}
