// The teacher's step on a student's phone. It has a scene of its own, and what is reached counts in the course too.

import { Channel } from "../../../canvas/web/channel.js";
import { button } from "../../../canvas/web/ui/controls.js";
import { el, setAttribute, setHtml } from "../../../canvas/web/ui/dom.js";
import { loadLesson } from "../../../course/web/lesson.js";
import { live } from "../../../course/web/live.js";
import { Work } from "../../../course/web/work.js";

/** @typedef {import("../../web/member.js").Member} Member */

/** @type {Map<string, ReturnType<typeof loadLesson>>} */
const lessons = new Map();

/**
 * @param {Site} site
 * @param {RoomSetup} setup
 * @param {string} name
 */
export function lessonFor(site, { lang, stops }, name) {
  const key = `${name} ${lang}`;
  if (!lessons.has(key) && stops.some(({ page, part }) => page === name && part)) {
    const fetched = new Channel(site.base, () => {}).ask("lesson", { name, lang });
    lessons.set(
      key,
      fetched.then(({ text = "" }) => loadLesson(site, JSON.parse(text))),
    );
    // A module that a weak network failed to bring is asked for again only by a new load.
    lessons
      .get(key)
      ?.catch(() =>
        navigator.onLine
          ? setTimeout(() => location.reload(), 3000)
          : addEventListener("online", () => location.reload()),
      );
  }
  return lessons.get(key);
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
      dress(board, step, work) {
        const own = new Work({ ...step, id: step.id.replace(prefix, "") });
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
