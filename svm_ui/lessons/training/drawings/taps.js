// A tap on a point does what a button beside the plot does. The view's data has the values that each one sets.

/** @type {(board: Board, pick: (index: number) => void) => void} */
function onPick(board, pick) {
  board.plot.surface.addEventListener("click", () => {
    if (board.selected !== null) pick(board.selected);
    board.select(null);
  });
}

/** @type {MakeDrawing} */
export const pair = (board, source) => {
  /** @type {{index: number, scene: Scene} | null} The point that was tapped first, until a second completes the pair. */
  let first = null;
  const waiting = () => (first?.scene === board.scene ? first.index : null);
  onPick(board, (index) => {
    const other = waiting();
    first = other === null ? { index, scene: board.scene } : null;
    const sets = source.screen?.data[[other, index].sort().join()];
    if (sets) board.edit(board.withValues(sets));
  });
  return {
    marks: () =>
      board.scene.points
        .filter((_, i) => i === waiting())
        .map(([x1, x2]) => ({ type: "ring", at: [x1, x2], radius: 20, colour: "accent", width: 3 })),
  };
};

/** @type {MakeDrawing} */
export const subgradient = (board) => {
  onPick(board, (i) => board.edit(board.withValues({ [`p${i}`]: Number(!board.scene.values[`p${i}`]) })));
  return {};
};
