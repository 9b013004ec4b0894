// The SVM of the scene on screen: Python's certified answer where there is one, and otherwise the preview.

import { hasTwin, sameProblem } from "./kernels.js";
import { makeModel } from "./model.js";
import { Preview } from "./preview.js";

export class Live {
  #preview = new Preview();
  /** @type {{scene: Scene, solution: Solution} | null} */
  #certified = null;

  /**
   * @param {Scene} scene
   * @param {Answer} answer
   */
  certify(scene, answer) {
    if (hasTwin(scene) && this.#certified && sameProblem(this.#certified.scene, scene)) return;
    const model = answer.status === "solved" ? makeModel(scene, answer) : null;
    this.#certified = { scene, solution: { status: answer.status, model, answer } };
  }

  /**
   * Call it once a frame.
   * @param {Scene} scene
   * @returns {Solution}
   */
  solve(scene) {
    if (!this.#certified || !sameProblem(this.#certified.scene, scene)) {
      if (hasTwin(scene)) return this.#preview.solve(scene);
      // With no preview, the last boundary stays, faint, until Python has seen the scene.
      const last = this.#certified?.solution.model;
      return { status: "waiting", model: last ? { ...last, converged: false } : null, answer: null };
    }
    const { solution } = this.#certified;
    if (solution.model) this.#preview.startFrom(solution.model);
    return solution;
  }
}
