// A student's part in something that only a class can do.

import { Board } from "../../../canvas/web/board.js";
import { readout } from "../../../canvas/web/ui/controls.js";
import { ownPoint } from "../../web/points.js";
import { ownTuning } from "../../web/tuning.js";

/**
 * @typedef {import("../../web/member.js").Member} Member
 * @typedef {Activity & {explain(): string, verdict(): string, panel: HTMLElement[]}} OwnActivity
 * @typedef {(board: Board, member: Member, setup: RoomSetup) => OwnActivity} BuildActivity
 */

/**
 * @param {Site} site
 * @param {RoomSetup} setup
 * @param {Member} member
 * @param {"point" | "tune"} kind
 */
export function activityScreen(site, setup, member, kind) {
  const solves = kind === "tune";
  const own = { key: member.membership.prefix + kind, part: "", options: null, link: null };
  const endpoint = solves ? "scene" : null;
  return new Board(site, { ...setup, ...own, start: setup.scenes[kind], solves, endpoint }).start((board) => {
    const activity = (solves ? ownTuning : ownPoint)(board, member, setup);
    const verdict = readout(board, activity.verdict, "svm-task");
    verdict.setAttribute("role", "status");
    const explain = readout(board, activity.explain);
    explain.dataset.testid = "svm-explain";
    board.guide.append(explain, verdict);
    board.root.prepend(board.guide);
    board.root.classList.add("svm-stack", "svm-live");
    board.side.append(...activity.panel);
    return activity;
  });
}
