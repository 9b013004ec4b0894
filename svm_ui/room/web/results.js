// What the room thinks, over the whole projector.

import { Board } from "../../canvas/web/board.js";
import { button, rebuilt, row } from "../../canvas/web/ui/controls.js";
import { el, setText } from "../../canvas/web/ui/dom.js";
import { advance } from "../../course/web/clicker.js";
import { live } from "../../course/web/live.js";
import { countBars } from "./bars.js";
import { classLines } from "./lines.js";
import { classPoints } from "./points.js";
import { classTuning } from "./tuning.js";
import { wrongAnswers } from "./wrong.js";

/**
 * @typedef {import("./host.js").RoomHost} RoomHost
 * @typedef {object} Picture
 * @property {HTMLElement[]} panel
 * @property {HTMLElement} [figure] Takes the plot's place.
 * @property {() => string | undefined} [picked] The student whose response the teacher has pointed at.
 * @typedef {(board: Board, host: RoomHost, round: SavedRound) => Activity & Picture} BuildPicture
 */

/** @type {BuildPicture} */
function votes(board, host, round) {
  const { t } = board.words;
  const rounds = () => (round.choice && host.earlier ? [host.earlier, round] : [round]);
  const tallies = () => rounds().map((one) => host.tallies.of(one));
  const bars = () =>
    (host.tallies.of(round)?.bars ?? []).map(({ label, tone }, k) =>
      countBars(
        label,
        tallies().map((tally, turn, all) => ({
          count: tally?.bars[k]?.count ?? 0,
          of: tally?.total ?? 0,
          // The right option is not marked, since the class may yet argue and vote again.
          tone: turn < all.length - 1 ? "muted" : tone,
          name: all.length > 1 ? t("results.vote", { number: rounds()[turn].number + 1 }) : "",
        })),
      ),
    );
  board.main.classList.add("svm-plotless");
  const question = el("p", { class: "svm-lead" }, round.choice?.question ?? "");
  return {
    marks: () => [],
    panel: [question, rebuilt(board, tallies, () => (tallies().every(Boolean) ? bars() : []))],
  };
}

/** @type {Record<ResponseKind, BuildPicture>} */
const PICTURES = {
  line: classLines,
  point: classPoints,
  tune: classTuning,
  typed: wrongAnswers,
  choice: votes,
  goal: votes,
};

/**
 * @param {Site} site
 * @param {RoomHost} host
 * @param {SavedRound} round
 */
export function results(site, host, round) {
  const { kind } = round;
  const solves = kind === "line" || kind === "point";
  const start =
    round.scene ?? (kind === "typed" && live.now ? live.now.board.scene : host.setup.scenes.point);
  const own = { key: "room-results", part: "", options: null, solves, start, link: null };
  const board = new Board(site, { ...host.setup, ...own, endpoint: solves ? "scene" : null });
  const { t } = board.words;
  board.waitsFor = () => host.tallies.busy;
  board.history.restore({ ...start, locked: [] });
  // The step's own canvas is still on the page, under this one.
  for (const node of [board.root, board.plot.surface]) node.dataset.testid += "-results";
  board.root.classList.add("svm-results-screen");
  return board.start(() => {
    const picture = PICTURES[kind](board, host, round);
    const count = el("p", { class: "svm-quiet" });
    const again = button("", () => host.again());
    const remove = button(t("results.remove"), () => host.remove(picture.picked?.() ?? ""), {
      icon: "clear",
    });
    const on = button(t("results.on"), () => advance(1), { icon: "play", primary: true });
    board.watch(() => {
      const values = { count: Object.keys(round.responses).length, present: host.present };
      setText(count, `${t("results.count", values)}${host.room.rehearsal ? ` ${t("rehearsal.long")}` : ""}`);
      // With no SVM of the class's points, nobody has to stay.
      const named = kind === "choice" || (kind === "point" && board.model) ? kind : "other";
      setText(again, t(`again.${named}`));
      again.hidden = !round.revealed;
      remove.hidden = !((picture.picked?.() ?? "") in round.responses);
    });
    board.root.prepend(el("h2", {}, round.title), count);
    board.side.append(
      ...picture.panel,
      row(
        on,
        again,
        remove,
        button(t("link.close"), () => host.show(null)),
      ),
    );
    if (picture.figure) {
      board.plot.holder.hidden = true;
      board.plot.holder.before(picture.figure);
    }
    return { ...picture, fixed: true };
  });
}
