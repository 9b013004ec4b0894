// Moves one of a lesson's values by itself, as one step of the history. Any other change stops it.

/**
 * @param {Board} board
 * @param {string} key In `scene.values`.
 */
export function animation(board, key) {
  let request = 0;
  const stop = () => {
    cancelAnimationFrame(request);
    request = 0;
  };
  board.onDestroy(stop);
  /** @type {(to: number, milliseconds: number, at: (share: number) => number) => void} */
  const play = (to, milliseconds, at) => {
    const { still } = board;
    const began = performance.now();
    let mine = board.scene;
    const step = () => {
      stop();
      if (board.scene !== mine) return board.redraw();
      const share = still ? 1 : (performance.now() - began) / milliseconds;
      if (!(share < 1)) return board.edit(board.withValues({ [key]: to }));
      board.history.move(board.withValues({ [key]: at(share) }));
      mine = board.scene;
      request = requestAnimationFrame(step);
    };
    step();
  };
  const pause = () => {
    stop();
    board.history.commit();
  };
  return { play, pause, playing: () => request !== 0 };
}
