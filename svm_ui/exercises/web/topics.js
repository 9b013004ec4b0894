// How the student stands in each topic, and what to practise next, as Python judges them.

import { addressWith, goTo } from "../../canvas/web/address.js";
import { button, rebuilt, row } from "../../canvas/web/ui/controls.js";
import { el } from "../../canvas/web/ui/dom.js";
import { revisitLink } from "../../course/web/revisit.js";
import { drawProblem } from "./pickers.js";
import { nameOf } from "./progress.js";

const STANDINGS = ["shaky", "solid", "untried"];

/**
 * Asks only while they are wanted, and only when an attempt has changed.
 * @param {Exercises} exercises
 * @param {() => boolean} wanted
 * @returns {() => Topics | null} Null until those of the present attempts have come.
 */
export function followTopics({ board, options, progress }, wanted) {
  /** @type {Reply<"exercises.topics"> | null} */
  let reply = null;
  board.watch(() => {
    if (!wanted()) return;
    const attempts = [...progress.attempts]
      .slice(-options.limits.attempts)
      .map(([key, { solved, misses, help, moves }]) => ({
        ...nameOf(key),
        solved,
        misses,
        help,
        moved: !!moves,
      }));
    reply = board.replyTo("exercises.topics", { attempts, lang: board.setup.lang });
  });
  return () => (wanted() && reply && reply.error === undefined ? reply : null);
}

/** @type {(exercises: Exercises, topic: Topic, label: string, primary?: boolean) => HTMLElement} */
function practise(exercises, { kind, level }, label, primary = false) {
  const open = () => {
    drawProblem(exercises, { kind, level });
    goTo(addressWith({ part: "practice" }));
    exercises.board.root.scrollIntoView({ block: "start" });
  };
  return button(label, open, { primary });
}

/**
 * @param {Exercises} exercises
 * @param {() => Topics | null} topics
 * @param {boolean} [primary]
 */
export function suggestion(exercises, topics, primary = false) {
  const { board, options } = exercises;
  const children = () => {
    const topic = topics()?.suggested;
    if (!topic) return [];
    const label = board.words.t(`suggest.${topic.standing}`, {
      level: topic.level,
      title: options.kinds[topic.kind],
    });
    const node = practise(exercises, topic, label, primary);
    node.dataset.testid = "svm-suggestion";
    return [node];
  };
  return rebuilt(board, () => topics()?.suggested, children, el("div", { class: "svm-row svm-suggestion" }));
}

/**
 * @param {Exercises} exercises
 * @param {() => Topics | null} topics
 */
export function topicsPanel(exercises, topics) {
  const { board, options } = exercises;
  const { t } = board.words;
  /** @type {(kinds: string[]) => Topic[]} */
  const among = (kinds) => (topics()?.topics ?? []).filter(({ kind }) => kinds.includes(kind));
  /** @type {(topic: Topic) => HTMLElement} */
  const entry = (topic) => {
    const node = practise(exercises, topic, options.kinds[topic.kind]);
    if (topic.standing === "untried") node.classList.add("svm-link");
    return topic.revisit ? row(node, revisitLink(board, topic.revisit)) : node;
  };
  /** @type {(some: Topic[]) => HTMLElement[]} */
  const byStanding = (some) =>
    STANDINGS.flatMap((standing) => {
      const entries = some.filter((topic) => topic.standing === standing).map(entry);
      const heading = el("h2", {}, t(`standing.${standing}`));
      return entries.length ? el("section", { "data-standing": standing }, heading, row(...entries)) : [];
    });
  const children = () => {
    if (!topics()) return [];
    const optional = among(options.groups.optional);
    const apart = el("details", {}, el("summary", {}, t("group.optional")), ...byStanding(optional));
    apart.open = optional.some(({ standing }) => standing !== "untried");
    return [...byStanding(among(options.groups.course)), apart];
  };
  return el(
    "div",
    { class: "svm-stack svm-topics", "data-testid": "svm-topics" },
    suggestion(exercises, topics, true),
    rebuilt(board, topics, children),
  );
}
