// What a lesson points at on the plot: the probe, or two points x and z.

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
