// The exercises page: free practice, a teacher's set and the student's record.

import {
  addressWith,
  followPart,
  goTo,
  isPresenting,
  isReturn,
  parameter,
} from "../../canvas/web/address.js";
import { Board } from "../../canvas/web/board.js";
import { choice } from "../../canvas/web/ui/controls.js";
import { el } from "../../canvas/web/ui/dom.js";
import { takeClicker } from "../../course/web/clicker.js";
import { goLive, live } from "../../course/web/live.js";
import { handIn } from "./handin.js";
import { drawProblem, practicePicker, setPicker } from "./pickers.js";
import { ProblemPanel } from "./problem.js";
import { theProgress } from "./progress.js";
import { isReleased, resultPanel } from "./result.js";
import { problemSlide } from "./slide.js";
import { summaryPanel } from "./summary.js";
import { followTopics, suggestion } from "./topics.js";
import { askWho, isAskingWho, whoPanel } from "./who.js";

const PARTS = ["practice", "set", "progress"];

/** The links that were last followed. */
let followed = /** @type {ExerciseOptions["link"]} */ ({});

/**
 * Goes where the address says, once: a language switch must not take the student back there.
 * @param {Exercises} exercises
 */
function followLink({ options: { link }, progress }) {
  if (link.problem && link.problem !== followed.problem)
    progress.move({ part: "practice", practice: link.problem });
  if (link.set && link.set !== followed.set) {
    const known = progress.sets.find(({ code }) => code === link.set);
    if (link.set !== progress.position.set) progress.move({ set: link.set, place: known?.place ?? 0 });
    progress.move({ part: "set", ...(isPresenting() && !isReturn() && { place: 0 }) });
    if (!isReturn()) askWho(!isPresenting());
  }
  followed = link;
}

/**
 * @param {Board} board
 * @param {() => void} reopen
 * @returns {Activity}
 */
function layOut(board, reopen) {
  const { t } = board.words;
  const options = /** @type {ExerciseOptions} */ (board.setup.options);
  const progress = theProgress();
  /** @type {Exercises} */
  const exercises = { board, options, progress, set: null, reopen };
  followLink(exercises);
  if (!progress.position.practice) drawProblem(exercises);

  const part = () => {
    const { part, set } = progress.position;
    return PARTS.includes(part) && (part !== "set" || set) ? part : "practice";
  };
  const [{ pathname }, linkedSet] = [location, parameter("set")];
  board.onDestroy(
    followPart((named) => {
      if (PARTS.includes(named)) progress.move({ part: named });
      board.redraw();
    }),
  );
  /** The address names the tab on screen, and no problem or set but the one being done. */
  const amendAddress = () => {
    const { link } = options;
    /** @type {(name: "problem" | "set", open: string) => string | null} */
    const kept = (name, open) =>
      parameter(name) === link[name] && link[name] !== open ? null : parameter(name);
    const wanted = {
      part: part(),
      problem: kept("problem", progress.position.practice),
      set: kept("set", progress.position.set),
    };
    if (
      location.pathname === pathname &&
      Object.entries(wanted).some(([name, value]) => parameter(name) !== value)
    )
      goTo(addressWith(wanted), { replace: true });
  };
  const panel = new ProblemPanel(exercises, () => {
    if (part() === "practice") drawProblem(exercises);
    else if (!set.go(progress.position.place + 1)) goTo(addressWith({ part: "progress" }));
  });
  const set = setPicker(exercises, () => {
    progress.unknown = true;
    progress.move({ set: "" });
    board.redraw();
  });
  const parts = PARTS.map((value) => ({ value, html: t(`part.${value}`) }));
  const switcher = choice(board, t("part.name"), parts, part, (part) => goTo(addressWith({ part })));
  const [practice, summary, who] = [practicePicker(exercises), summaryPanel(exercises), whoPanel(exercises)];
  const handing = handIn(exercises, set.go);
  const result = resultPanel(exercises, set.go);
  summary.hidden = handing.hidden = result.hidden = true;
  const finished = () => part() === "practice" && panel.finished && !isPresenting();
  panel.work.append(suggestion(exercises, followTopics(exercises, finished)));
  const notice = el("div", { class: "svm-message svm-warning", role: "alert" }, t("stored.unknown"));
  const { main } = board;
  board.root.addEventListener("click", () => {
    progress.unknown = false;
    board.redraw();
  });

  board.watch(() => {
    amendAddress();
    const [open, problems] = [isAskingWho(exercises) ? "" : part(), exercises.set?.problems ?? []];
    const code = { practice: progress.position.practice, set: problems[progress.position.place]?.code }[open];
    if (code)
      panel.open(code).then((known) => {
        if (known) return;
        progress.unknown = true;
        progress.move(open === "set" ? { set: "" } : { practice: "" });
        reopen();
      });
    /** @type {[Element, unknown][]} */
    const shown = [
      [switcher, open && !live.isLed()],
      [switcher.children[PARTS.indexOf("set")], progress.position.set],
      [who, !open],
      [practice, open === "practice" && !live.isLed()],
      [set.picker, open === "set" && problems.length],
      [set.heading, open === "set" && exercises.set],
      [set.form, open === "set" && exercises.set && !problems.length],
      [handing, open === "set" && problems.length && !code && exercises.set?.sealed],
      [result, open === "set" && !code && isReleased(exercises.set)],
      [summary, open === "progress"],
      [main, code && panel.problem],
      [notice, progress.unknown],
    ];
    for (const [node, on] of shown) {
      // The panels that have just been shown or hidden need one more frame.
      if (node.hasAttribute("hidden") === !!on) board.redraw();
      node.toggleAttribute("hidden", !on);
    }
  });

  const top = el("div", { class: "svm-row" }, switcher, practice, set.picker);
  board.root.prepend(
    el(
      "div",
      { class: "svm-stack svm-pickers" },
      notice,
      who,
      top,
      set.heading,
      result,
      set.form,
      handing,
      summary,
    ),
  );
  const slide = isPresenting() ? problemSlide(board, panel) : null;
  takeClicker(board, (way) => {
    const { place } = progress.position;
    // A press while the set or its problem is on its way would skip it.
    const named = parameter("set");
    if ((named && named !== linkedSet) || (part() === "set" && board.channel.busy && !panel.arrived))
      return true;
    return !!slide?.turn(way) || (part() === "set" && !exercises.set?.graded && set.go(place + way));
  });
  goLive({ ...panel.live(), stage: slide?.stage });
  board.top.append(panel.tools);
  if (!slide) {
    main.prepend(panel.statement);
    board.side.append(panel.work);
  }
  return panel.activity;
}

/** @type {LoadPage<Setup>} */
export default async (site, setup) => () => {
  /** @type {Board} */
  let board;
  const open = () => {
    board?.destroy();
    board = new Board(site, setup).start((board) => layOut(board, open));
  };
  open();
  let projected = isPresenting();
  const restyle = () => {
    if (projected !== isPresenting()) open();
    projected = isPresenting();
    board.restyle();
  };
  return { restyle, destroy: () => board.destroy() };
};
