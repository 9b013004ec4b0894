// On a projector nobody scrolls, so the words and the panel shrink until the step fits the screen.

import { isPresenting } from "./walk.js";

// Any smaller could not be read from the back of the room.
const SMALLEST = 0.72;
const STEP = 0.02;
// In pixels at the normal font size.
const RIM = 7;

/** @param {Board} board */
export function fitToScreen(board) {
  const { root, side } = board;
  let [fit, screen, due] = [1, "", true];
  const look = () => {
    due = true;
    board.restyle();
  };
  const observer = new ResizeObserver(look);
  for (const part of board.main.children) observer.observe(part);
  addEventListener("resize", look);
  board.onDestroy(() => {
    observer.disconnect();
    removeEventListener("resize", look);
  });
  const overflows = () => {
    const scrolled = root.closest("[data-testid=stMain]")?.scrollTop ?? 0;
    // A room keeps a corner of the screen.
    const floor =
      document.querySelector(".svm-corner:not(:empty)")?.getBoundingClientRect().top ?? innerHeight;
    return side.getBoundingClientRect().bottom + scrolled > floor - RIM * board.theme.scale;
  };
  board.watch(() => {
    // Never during a gesture, or a slider would move under the pointer.
    if (!due || board.scene !== board.history.committed) return;
    due = false;
    const now = [innerWidth, innerHeight, board.theme.scale].join();
    // It only shrinks on one screen, so that a message which comes and goes does not make the page breathe.
    if (now !== screen) [fit, screen] = [1, now];
    root.style.setProperty("--fit", fit.toFixed(2));
    while (isPresenting() && fit > SMALLEST + STEP / 2 && overflows()) {
      fit -= STEP;
      root.style.setProperty("--fit", fit.toFixed(2));
    }
  });
}
