// A browser may be shared, so a set's link asks whose work to open before it shows any.

import { store } from "../../canvas/web/store/index.js";
import { button, rebuilt, row } from "../../canvas/web/ui/controls.js";
import { el, setText } from "../../canvas/web/ui/dom.js";

/** @param {boolean} asking */
export const askWho = (asking) => (asking ? store.put("asking", "", {}) : store.remove("asking"));

/**
 * When someone last answered a problem of the open set, or -1.
 * @param {Exercises} exercises
 * @param {string} person
 */
const lastAnswer = ({ set }, person) =>
  Math.max(
    -1,
    ...(set?.problems ?? []).flatMap(({ key }) =>
      store.get("attempt", `${person}:${key}`) ? store.written("attempt", `${person}:${key}`) : [],
    ),
  );

/**
 * There is nothing to ask where nobody has given a name and nobody has begun the set.
 * @param {Exercises} exercises
 */
export function isAskingWho(exercises) {
  const { progress, set } = exercises;
  if (!store.get("asking")) return false;
  if (progress.student || progress.name || lastAnswer(exercises, progress.person) >= 0) return true;
  if (set && others(exercises).length) return true;
  if (set || !progress.position.set) askWho(false);
  return false;
}

/**
 * The earlier people who have begun the set. Anyone who gave a number gets their work back by typing it.
 * @param {Exercises} exercises
 */
const others = (exercises) =>
  store
    .list("position")
    .map(([person]) => ({ person, ...store.value("person", person), when: lastAnswer(exercises, person) }))
    .filter(
      ({ person, student, name, when }) =>
        person !== exercises.progress.person && !student && (name || when >= 0),
    );

/** @param {Exercises} exercises */
export function whoPanel(exercises) {
  const { board, progress, reopen } = exercises;
  const { t, locale } = board.words;
  /** @type {(label: string, change: () => void) => HTMLElement} */
  const answer = (label, change) => {
    const node = button("", () => {
      askWho(false);
      change();
      reopen();
    });
    setText(node, label);
    return node;
  };
  const answers = () => {
    const { student, name } = progress;
    const who = student ? t("who.number", { student }) : name;
    const begun = lastAnswer(exercises, progress.person) >= 0;
    const earlier = others(exercises).map(({ person, name, when }) => {
      const time = new Date(when).toLocaleString(locale.tag, { dateStyle: "short", timeStyle: "short" });
      const label = name ? t("who.same", { who: name }) : t("who.earlier", { when: when ? time : "…" });
      return answer(label, () => progress.changeTo(person));
    });
    const own = who || begun ? [answer(who ? t("who.same", { who }) : t("who.mine"), () => {})] : [];
    return [
      row(
        ...own,
        ...earlier,
        answer(t("who.other"), () => own.length && progress.changeTo()),
      ),
    ];
  };
  return el(
    "div",
    { class: "svm-stack svm-narrow", hidden: true },
    el("p", {}, t("who.why")),
    rebuilt(board, () => [exercises.set?.id, progress.student, progress.name], answers),
  );
}
