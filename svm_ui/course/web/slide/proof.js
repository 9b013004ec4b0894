// A step's derivation on a projector, a line a press.

import { Stages } from "../clicker.js";
import { goLive } from "../live.js";
import { prose } from "../prose.js";
import { Lines } from "./lines.js";

/**
 * @param {Board} board
 * @param {LessonSetup} lesson
 * @param {StepSetup} step
 */
export async function proofSlide(board, { page: name, lang, edition }, { id, part }) {
  goLive({ board });
  const { lines: html = [] } = await board.ask("step.proof", { name, part, lang, edition });
  if (!board.root.isConnected) return;
  const lines = new Lines(
    board,
    html.map((line) => prose(board.site, line)),
  );
  board.side.append(lines.node);
  const stages = new Stages(board, `${id}.proof`, () => Math.max(1, lines.length));
  board.watch(() => lines.showUpTo(stages.shown));
  board.redraw();
}
