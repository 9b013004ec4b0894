// What a lesson points at on the plot: the probe x, or one of the data points.

/**
 * @param {Board} board
 * @returns {Mark[]}
 */
export const markedProbe = ({ scene: { probe: at } }) => [
  { type: "handle", at },
  { type: "text", at, text: "x", colour: "accent", bold: true, gap: 17 },
];

/**
 * @param {Board} board
 * @returns {Handle}
 */
export const probeHandle = ({ scene, words }) => ({
  name: words.t("probe.name"),
  at: scene.probe,
  move: (probe) => ({ probe }),
});

/**
 * Follows the point that was selected last. It is the first one until then, or if that one is gone.
 * @param {Board} board
 * @returns {() => number} Its index.
 */
export function lastSelected(board) {
  let last = 0;
  return () => {
    last = board.selected ?? last;
    return last < board.scene.points.length ? last : 0;
  };
}

/**
 * The handles of two points that are kept in the scene's values, as x1, x2, z1 and z2.
 * @param {Board} board
 * @returns {(Handle & {text: string})[]}
 */
export const pairOf = (board) =>
  ["x", "z"].map((text) => ({
    text,
    name: board.words.t("handle", { name: text }),
    at: [board.scene.values[`${text}1`], board.scene.values[`${text}2`]],
    move: (to) => board.withValues({ [`${text}1`]: to[0], [`${text}2`]: to[1] }),
  }));
