// A problem that is done on the canvas: its sliders, and Python's verdict after each gesture.

import { costSlider, parameterSlider } from "../../canvas/web/panels/kernel.js";
import { el, setHtml } from "../../canvas/web/ui/dom.js";

/** @type {(scene: Scene) => Moves} */
const movesOf = ({ points, C, gamma }) => ({ points, cost: C, gamma });

/**
 * @param {Board} board
 * @param {import("./problem.js").ProblemPanel} panel
 */
export function taskPanel(board, panel) {
  const gamma = parameterSlider(board, "gamma");
  const card = el("div", { class: "svm-card" }, gamma, costSlider(board, { hard: false }));
  const sliders = el("fieldset", { class: "svm-governed" }, card);
  const text = el("div");
  const node = el(
    "div",
    { class: "svm-message svm-prose", role: "status", "data-testid": "svm-standing" },
    text,
  );
  /** @type {{problem: ProblemView | null, scene: Scene | null, standing?: Partial<Standing>}} */
  let asked = { problem: null, scene: null };

  /** @param {ProblemView} problem */
  const judge = async (problem) => {
    const now = {
      problem,
      scene: board.history.committed,
      standing: asked.problem === problem ? asked.standing : undefined,
    };
    const moves = movesOf(now.scene);
    asked = now;
    if (panel.attempt.moves || JSON.stringify(moves) !== JSON.stringify(movesOf(problem.scene)))
      panel.note({ moves });
    now.standing = await board.ask("exercises.standing", {
      code: problem.code,
      moves,
      lang: board.setup.lang,
    });
    if (asked !== now) return;
    const met = !!now.standing.met;
    setHtml(text, now.standing.text ?? "");
    // A graded task is marked as it is left, so there it can come undone.
    if (problem.sealed ? met !== panel.attempt.solved : met && !panel.attempt.solved)
      panel.note({ solved: met, said: text.textContent ?? "" });
    board.redraw();
  };
  board.watch(() => {
    const { problem } = panel;
    if (!problem?.tool) return;
    sliders.hidden = problem.tool !== "sliders";
    sliders.disabled = panel.frozen;
    gamma.hidden = !board.setup.kernels[board.scene.kernel].includes("gamma");
    if (asked.problem !== problem || asked.scene !== board.history.committed) judge(problem);
    const { met = false, text: verdict = "…" } = asked.standing ?? {};
    setHtml(text, `${met ? "✓ " : ""}${verdict}`);
    text.classList.toggle("svm-good", met);
    node.toggleAttribute("data-stale", !board.settled);
  });
  return el("div", { class: "svm-stack" }, sliders, node);
}
