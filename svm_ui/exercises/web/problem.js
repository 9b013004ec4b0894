// One problem on screen: its statement, its form or its task, then the hint and the solution.

import { isPresenting } from "../../canvas/web/address.js";
import { FAILED } from "../../canvas/web/channel.js";
import { toolbar } from "../../canvas/web/panels/toolbar.js";
import { alike } from "../../canvas/web/store/records.js";
import { button, readout, row } from "../../canvas/web/ui/controls.js";
import { el, setAttribute, setHtml, setText } from "../../canvas/web/ui/dom.js";
import { answerForm } from "../../canvas/web/ui/form.js";
import { withFormulas } from "../../course/web/formulas.js";
import { live } from "../../course/web/live.js";
import { revisitLink } from "../../course/web/revisit.js";
import { problemMarks } from "./figure.js";
import { UNTRIED } from "./progress.js";
import { Sketch } from "./sketch.js";
import { taskPanel } from "./task.js";

const [HINT, SOLUTION] = [1, 2];

/** @type {(view: ProblemView) => string} Only a catalogue's code is short enough to read out. */
const shortCode = ({ code, key }) => (code === key ? code : "");

/** @type {(attempt: Attempt) => string} */
const workOf = ({ answers, moves }) => JSON.stringify([answers, moves]);

export class ProblemPanel {
  /** @type {ProblemView | null} */
  problem = null;
  /** How much help is on screen. It can be more than the attempt records, once the problem is solved. */
  #help = 0;
  /** What a projector shows in place of the teacher's own attempt, which would give the answer away. */
  #shown = UNTRIED;
  #wanted = "";
  /** The answers that are on screen, which tells when another tab has changed them. */
  #drawn = "";
  #exercises;
  #form;
  #sketch;
  #title = el("h2", { tabindex: -1 });

  /**
   * @param {Exercises} exercises
   * @param {() => void} next
   */
  constructor(exercises, next) {
    const { board } = exercises;
    const { t } = board.words;
    this.#exercises = exercises;
    const buttons = () => {
      const help = button("", () => {
        this.#offer(this.#help + 1);
        // After the frame that draws it. On a phone it would otherwise appear below the fold.
        requestAnimationFrame(() => helps.children[this.#help - 1].scrollIntoView({ block: "nearest" }));
      });
      const onward = button(t("next"), next, { icon: "next" });
      onward.addEventListener("click", () => this.#title.focus());
      board.watch(() => {
        const { problem, attempt } = this;
        const tried = attempt.solved || attempt.misses || attempt.moves;
        const early = problem?.own && !problem.graded && !tried && this.#help === HINT;
        setText(help, t(early ? "answer_first" : this.#help ? "solution" : "hint"));
        help.disabled = this.#help === SOLUTION || !!early;
        help.hidden = !!problem?.sealed || isPresenting();
        onward.classList.toggle("svm-primary", attempt.solved || !!problem?.sealed);
      });
      return [help, onward];
    };
    this.#form = answerForm(
      board,
      {
        typed: (answers) => this.note({ answers }),
        votes: (answers) => live.onCheck(answers),
        check: (answers) => this.#check(answers),
        revisit: (step) => revisitLink(board, step),
      },
      ...buttons(),
    );
    this.#sketch = new Sketch(board, this, this.#form);

    const [statement, solved] = [el("div", { class: "svm-prose" }), el("span")];
    const [worth, name] = [el("span", { class: "svm-quiet" }), el("span", { "data-testid": "svm-problem" })];
    const label = el("span", { class: "svm-quiet" }, `${t("problem_code")} `, name);
    const head = el("div", { class: "svm-row" }, this.#title, solved, worth, label);
    /** Goes before the plot on a phone. */
    this.statement = el("div", { class: "svm-task svm-statement" }, head, statement);
    const task = el("div", { class: "svm-stack" }, taskPanel(board, this), row(...buttons()));
    /** @type {(least: number, key: "hint" | "solution") => HTMLElement} */
    const help = (least, key) =>
      readout(
        board,
        () => (this.problem && this.#help >= least ? `<h2>${t(key)}</h2>${this.problem[key]}` : ""),
        `svm-prose ${key === "hint" ? "svm-message" : "svm-card svm-solution"}`,
      );
    const helps = el(
      "div",
      { class: "svm-stack", "aria-live": "polite" },
      help(HINT, "hint"),
      help(SOLUTION, "solution"),
    );
    const state = readout(
      board,
      () => (this.problem?.sealed ? t(this.frozen ? "hand.frozen" : "hand.kept") : ""),
      "svm-quiet",
    );
    this.work = el(
      "div",
      { class: "svm-stack" },
      this.#form.node,
      task,
      state,
      ...(isPresenting() ? [] : [helps]),
    );
    const restart = () => this.problem && board.history.replace(this.problem.scene);
    this.tools = toolbar(board, { tools: false, restart });

    board.watch(() => {
      const { problem, attempt, frozen } = this;
      if (!problem) return;
      if (workOf(attempt) !== this.#drawn) this.#draw(problem);
      const points = problem.graded && exercises.set?.problems.find(({ key }) => key === problem.key)?.points;
      setText(this.#title, problem.title);
      setText(name, shortCode(problem));
      // It is for asking a teacher about a problem, once that has been tried.
      label.hidden = !shortCode(problem) || !this.finished || isPresenting();
      setText(worth, points ? t("worth", { points: board.words.num(points) }) : "");
      setText(
        solved,
        attempt.solved ? `✓ ${t(problem.parts[0]?.type === "essay" ? "answered" : "solved")}` : "",
      );
      solved.classList.toggle("svm-good", attempt.solved);
      setHtml(statement, problem.statement);
      this.#form.node.toggleAttribute("hidden", !!problem.tool);
      this.#form.allow({ checking: !problem.sealed, typing: !frozen });
      this.#form.offerRevisit(!live.isLed());
      task.toggleAttribute("hidden", !problem.tool);
      this.tools.toggleAttribute("hidden", frozen || (problem.tool !== "move" && problem.tool !== "erase"));
      setAttribute(
        board.root,
        "data-plot",
        problem.tool || this.#sketch.wanted ? "task" : problem.figure ? "figure" : "none",
      );
      for (const node of [this.statement, this.work]) node.toggleAttribute("data-stale", !this.arrived);
      // An own question's solution is the SVM itself, which the canvas has been kept from until now.
      if (this.finished && problem.solved && !board.scene.points.length)
        board.history.restore({ ...problem.solved, values: board.scene.values });
    });

    const panel = this;
    /** @type {Activity} */
    this.activity = {
      marks: () => [...problemMarks(board, this.problem, this.finished), ...this.#sketch.marks()],
      handles: () => this.#sketch.handles(),
      tap: (at) => this.#sketch.tap(at),
      get fixed() {
        return !panel.problem?.tool || panel.frozen;
      },
    };
  }

  get attempt() {
    return isPresenting() ? this.#shown : this.#exercises.progress.attempt(this.problem?.key ?? "");
  }

  /** True once a graded set has been handed in. */
  get frozen() {
    const { progress, set } = this.#exercises;
    return !!this.problem?.sealed && !!progress.receipt(set?.id ?? "");
  }

  /** True once it is solved, or its solution is on screen. */
  get finished() {
    return !this.problem?.sealed && (this.attempt.solved || this.#help === SOLUTION);
  }

  /** @param {Partial<Attempt>} changes */
  note(changes) {
    if (isPresenting()) this.#shown = { ...this.#shown, ...changes };
    else if (this.problem && !this.frozen) this.#exercises.progress.note(this.problem.key, changes);
    this.#drawn = workOf(this.attempt);
    this.#exercises.board.redraw();
  }

  /**
   * Shows the verdicts, and gives them unless another problem has been opened meanwhile.
   * @param {string[][]} answers
   */
  async #mark(answers) {
    const [{ board }, { problem }] = [this.#exercises, this];
    const { verdicts } = await board.ask("exercises.marks", {
      code: problem?.code ?? "",
      answers,
      lang: board.setup.lang,
    });
    if (!verdicts || problem !== this.problem) return;
    // A line that was changed meanwhile gets no verdict.
    this.#form.mark(this.#form.read().map((line, k) => (alike(line, answers[k]) ? verdicts[k] : undefined)));
    return verdicts;
  }

  /** @param {string[][]} answers */
  async #check(answers) {
    const verdicts = await this.#mark(answers);
    if (!verdicts) return;
    const { solved, misses } = this.attempt;
    // Nothing can mark an open answer, so the student gets the model solution to compare it with.
    if (verdicts[0].status === "written") {
      this.note({ solved: true, said: this.#form.said() });
      return this.#offer(SOLUTION);
    }
    if (solved) return;
    const wrong = verdicts.filter(({ status }) => status === "wrong");
    this.note({
      solved: verdicts.every(({ status }) => status === "right"),
      misses: misses + Number(wrong.length > 0),
      said: this.#form.said(),
    });
    // A diagnosis comes first. The hint follows where there is none, or where it did not help.
    if (wrong.length && (misses > 0 || wrong.every(({ message }) => !message))) this.#offer(HINT);
  }

  /** @param {number} help */
  #offer(help) {
    this.#help = Math.max(this.#help, help);
    this.note(this.attempt.solved ? {} : { help: this.#help });
  }

  /** @param {boolean} shown On a projector, where the figure follows the solution in and out. */
  showSolution(shown) {
    const { board } = this.#exercises;
    if (this.problem && !shown && this.#help === SOLUTION)
      board.history.restore({ ...this.problem.scene, values: board.scene.values });
    this.#help = shown ? SOLUTION : 0;
    board.redraw();
  }

  /**
   * @param {string} code
   * @returns {Promise<boolean>} False when Python knows no such problem.
   */
  async open(code) {
    if (code === this.#wanted) return true;
    const { board } = this.#exercises;
    this.#wanted = code;
    const reply = await board.ask("exercises.problem", { code, lang: board.setup.lang });
    const problem = await withFormulas(board.site, reply);
    if (code !== this.#wanted) return true;
    if (problem.error !== undefined) return problem.error === FAILED;
    [this.problem, this.#shown] = [problem, UNTRIED];
    this.#draw(problem);
    return true;
  }

  /** False while the problem that was asked for is on its way. */
  get arrived() {
    return this.problem?.code === this.#wanted;
  }

  /** @param {ProblemView} problem Its form and canvas, as the student left them. */
  #draw(problem) {
    const { board } = this.#exercises;
    this.#drawn = workOf(this.attempt);
    const { answers, help, moves, said } = this.attempt;
    this.#help = problem.sealed ? 0 : help;
    this.#form.show(problem.parts, answers);
    // Answers that were checked or handed in come back with their marks, which costs no try.
    const now = this.#form.said();
    const marked = problem.graded ? !problem.sealed && answers.flat().join("") : now && now === said;
    if (marked && !problem.tool) this.#mark(this.#form.read());
    if (marked && problem.parts[0]?.type === "essay") this.#help = SOLUTION;
    board.tool = problem.tool === "erase" ? "erase" : null;
    const scene = { ...problem.scene, values: this.#sketch.start(answers) };
    board.history.restore(scene);
    // As a step of the history, so that Undo leads back to the start.
    if (moves && problem.tool)
      board.history.replace({ ...scene, points: moves.points, C: moves.cost, gamma: moves.gamma });
    board.redraw();
  }

  /** @returns {Live} A graded problem is never shown to a room. */
  live() {
    const [panel, { board }] = [this, this.#exercises];
    const open = () => (this.problem?.graded || board.main.hidden ? null : this.problem);
    return {
      board,
      problem: () => open()?.code ?? "",
      about: () => {
        const problem = open();
        const text = problem?.asked ?? "";
        const ballot = problem?.response === "choice" && problem.parts[0];
        /** @type {Choice["right"]} */
        const right = async (channel) =>
          Number(
            (await channel.ask("room.typical", { problem: problem?.code ?? "", scene: null }))
              .parts?.[0][0][0] ?? -1,
          );
        return {
          key: problem?.key ?? "",
          title: problem?.own ? text.slice(0, 80) : (problem?.code ?? ""),
          response: problem?.response ?? "",
          scene: problem?.response === "line" ? problem.solved : null,
          choice:
            ballot && "options" in ballot
              ? { question: el("p", {}, text).innerHTML, options: ballot.options, right }
              : undefined,
          answered: this.#help === SOLUTION,
        };
      },
      done: () => panel.attempt.solved,
    };
  }
}
