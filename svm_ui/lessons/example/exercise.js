// The lecture's question, for the points on screen.

import { addressWith, goTo } from "../../canvas/web/address.js";
import { button, leadingAway, readout } from "../../canvas/web/ui/controls.js";
import { el } from "../../canvas/web/ui/dom.js";
import { answerForm } from "../../exercises/web/form.js";
import { answeredProblem, problemOf, problemView, workedOf } from "./common.js";

/** @type {BuildStep} */
export default function exerciseStep(board, work) {
  const { t, vec } = board.words;
  const kept = /** @type {Record<string, unknown> | null} */ (work.note);
  const attempt = {
    answers: Array.isArray(kept?.answers) ? kept.answers.map((part) => [part].flat().map(String)) : [],
    /** The problem and the answers that were last found right. */
    right: String(kept?.right),
    hinted: kept?.hinted === true,
  };
  /** @param {Partial<typeof attempt>} changes */
  const note = (changes) => {
    work.update({ note: Object.assign(attempt, changes) });
    board.redraw();
  };
  let checked = "";
  const hint = button(t("hint"), () => note({ hinted: true }));
  const form = answerForm(
    board,
    {
      typed: (answers) => note({ answers }),
      check(answers) {
        checked = problemOf(board.scene) + JSON.stringify(answers);
        return board.ask("example.marks", { scene: board.scene, answers, lang: board.setup.lang });
      },
      marked: (verdicts) =>
        note({
          right: verdicts.every(({ status }) => status === "right") ? checked : "",
          hinted: attempt.hinted || verdicts.some(({ status, message }) => status === "wrong" && !message),
        }),
    },
    hint,
    leadingAway(button(t("solve"), () => goTo(addressWith({ part: "lines" })))),
  );
  let shown = "";
  board.watch(() => {
    const worked = workedOf(board);
    hint.toggleAttribute("disabled", attempt.hinted);
    if (!worked || shown === answeredProblem(board)) return;
    shown = answeredProblem(board);
    form.show(worked.parts, attempt.answers);
  });
  const tip = readout(board, () => (attempt.hinted && workedOf(board)?.hint) || "", "svm-message svm-prose");
  return {
    ...problemView(
      board,
      el("div", { class: "svm-stack" }, form.node, el("div", { "aria-live": "polite" }, tip)),
    ),
    goals: { answer: () => attempt.right === problemOf(board.scene) + JSON.stringify(attempt.answers) },
    values: () => ({ x: vec(board.history.committed.probe) }),
  };
}
