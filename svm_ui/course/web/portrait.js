// Draws a step or a scene out of sight, to get a picture of it. Nothing that it does is stored.

import { scratchStore } from "../../canvas/web/store/index.js";
import { el } from "../../canvas/web/ui/dom.js";
import { picture } from "./figure.js";
import { fetchLesson } from "./lesson.js";

/** One at a time, so that the page stays alive and the server's line short. */
let queue = Promise.resolve();

/** @type {(board: Board) => Promise<void>} */
const drawn = (board) =>
  new Promise((resolve) => {
    // A chart is sized in one frame and drawn in the next.
    let calm = 0;
    board.watch(() => {
      calm = board.settled && board.plotly ? calm + 1 : 0;
      if (calm > 2) resolve();
      else if (calm) board.redraw();
    });
    board.redraw();
  });

/**
 * @template T
 * @param {Pane} pane The picture has its theme.
 * @param {(site: Site) => Promise<Board>} open
 * @param {(board: Board) => Promise<T>} take
 * @param {boolean} [onPaper] True for the light theme instead.
 * @returns {Promise<T | undefined>} Nothing if the pane has left the page.
 */
export function offScreen(pane, open, take, onPaper = false) {
  const result = queue.then(async () => {
    if (!pane.root.isConnected) return undefined;
    const parent = el("div", {
      class: "svm-off-screen",
      inert: true,
      "aria-hidden": "true",
      "data-paper": onPaper,
    });
    pane.root.after(parent);
    const board = await open({ ...pane.site, parent });
    for (const node of [board.root, board.plot.surface]) delete node.dataset.testid;
    try {
      await drawn(board);
      return pane.root.isConnected ? await take(board) : undefined;
    } finally {
      board.destroy();
      parent.remove();
    }
  });
  queue = result.then(
    () => {},
    () => {},
  );
  return result;
}

/**
 * A step as its slide opens, or else as a portrait has it.
 * @type {(pane: Pane, stop: {page: string, part: string} & Partial<Portrait>) => (site: Site) => Promise<Board>}
 */
export const bareStep =
  (pane, { page, part, scene, selected = null, reply }) =>
  async (site) =>
    (await fetchLesson(site, page, pane.setup.lang))(site, part, {
      store: scratchStore(),
      reopen() {},
      adapt: (step) => (scene ? { ...step, start: scene, follows: false, reply } : step),
      layout({ board, source }) {
        board.selected = selected;
        source.wantsFrames = false;
        return () => ({ slide: "answer" });
      },
    });

/** @type {(board: Board) => Promise<string>} As the address of a small picture. */
export const thumbnailOf = async (board) => (await picture(board, 1)).toDataURL();
