// Turns what a student does on a step or an exercise into a response. Only what is done in a round counts for it.

import { pageName } from "../../canvas/web/address.js";
import { live } from "../../course/web/live.js";

// A student who has not reached a goal this long after the first try counts as stuck.
const STUCK_AFTER_MS = 120_000;

export class Answering {
  /** @type {WeakMap<Board, {key: string | undefined, scene: string}>} Each board at the last look. */
  #seen = new WeakMap();
  #timer = { key: "", id: 0 };
  /** The last of the teacher's scenes that this tab has taken in. */
  #sent;
  #member;

  /** @param {import("./member.js").Member} member */
  constructor(member) {
    this.#member = member;
    this.#sent = member.saved.sent;
    Object.assign(live, {
      onFrame: () => this.#observe(),
      onCheck: (/** @type {string[][]} */ answers) => this.#checked(answers),
      isLed: () => !!this.shared && !member.showing?.roaming && !member.showing?.ended,
    });
  }

  /**
   * Whether a gesture has changed the board's scene since the last look in this round. Call it in every frame.
   * @param {Board} board
   */
  touched(board) {
    const now = { key: this.#member.prompt?.key, scene: JSON.stringify(board.history.committed) };
    const before = this.#seen.get(board);
    this.#seen.set(board, now);
    return !!before && before.key === now.key && before.scene !== now.scene;
  }

  /** @param {boolean} stuck */
  stick(stuck) {
    this.#report({ stuck, tried: true });
  }

  /** @param {Partial<GoalResponse>} changes A goal that was reached stays reached. */
  #report({ done = false, ...changes }) {
    const { response } = this.#member;
    const before = response?.type === "goal" ? response : { done, stuck: false, tried: false };
    const now = { ...before, ...changes };
    const reached = done || before.done;
    this.#member.respond({ type: "goal", done: reached, stuck: now.stuck && !reached, tried: !!now.tried });
  }

  /** What is on screen, if it is what the teacher has on screen. */
  get shared() {
    const [{ now }, { showing }] = [live, this.#member];
    const same = now?.board.setup.page === showing?.page && (now?.board.setup.part ?? "") === showing?.part;
    return same && (now?.problem?.() ?? "") === showing?.problem && (!showing.part || pageName() === "join")
      ? now
      : null;
  }

  #observe() {
    const [now, { showing, prompt, membership }] = [this.shared, this.#member];
    if (!now || !showing) return;
    const { board, view, start } = now;
    // What the app itself puts in place cannot be undone.
    const touched = this.touched(board) && (board.history.canUndo || board.history.future.length > 0);
    if (board.scene !== board.history.committed && !touched) return;
    if (showing.scene && showing.sent !== this.#sent) {
      this.#sent = showing.sent;
      membership.update({ sent: showing.sent });
      board.history.replace(showing.scene);
      return void this.touched(board);
    }
    // Answers can be compared only if they are about the same points.
    const posed = ["line", "typed"].includes(prompt?.kind ?? "") && (showing.scene ?? start);
    if (posed && String([posed.points, posed.probe]) !== String([board.scene.points, board.scene.probe]))
      return board.history.restore({ ...board.scene, points: posed.points, probe: posed.probe });
    if (touched && view?.line) this.#member.respond({ type: "line", ...view.line() });
    if (prompt?.kind !== "goal") return;
    if (touched && this.#timer.key !== prompt.key) {
      const { key } = prompt;
      clearTimeout(this.#timer.id);
      const id = setTimeout(() => this.#member.prompt?.key === key && this.stick(true), STUCK_AFTER_MS);
      this.#timer = { key, id };
    }
    this.#report({ done: !!now.done?.(), ...(touched && { tried: true }) });
  }

  /** @param {string[][]} answers */
  #checked(answers) {
    const member = this.#member;
    const { response, prompt } = member;
    if (!this.shared || !answers.flat().join("").trim()) return false;
    const [x1, x2, b] = answers[0].map(Number);
    const first = response?.type === "typed" ? response.tries.slice(0, 1) : [];
    if (prompt?.kind === "line") member.respond({ type: "line", w: [x1, x2], b });
    else if (prompt?.kind === "choice") member.respond({ type: "choice", option: x1 });
    else if (prompt?.kind === "goal") this.#report({ tried: true });
    else member.respond({ type: "typed", tries: [...first, answers] });
    return ["line", "choice"].includes(prompt?.kind ?? "") && prompt?.state !== "over";
  }

  close() {
    clearTimeout(this.#timer.id);
    Object.assign(live, { onFrame: () => {}, onCheck: () => false, isLed: () => false });
  }
}
