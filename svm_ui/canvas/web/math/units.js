// A scene's points are as the SVM sees them, and are shown in the data's own units. The twin of scene/units.py.

const FLOAT_DIGITS = 17;

/** @type {NonNullable<Scene["scaling"]>} The mean and deviation that change nothing. */
export const UNSCALED = [
  [0, 1],
  [0, 1],
];

/** @type {Pick<Scene, "names" | "scaling" | "aspect">} Of a scene on the plain plane. */
export const NO_UNITS = { names: null, scaling: null, aspect: 1 };

/** @type {(scene: Scene) => boolean} */
export const hasUnits = ({ names, scaling, aspect = 1 }) => !!(names || scaling) || aspect !== 1;

/** @type {(scene: Scene) => Extent} */
export const extentOf = ({ view, aspect = 1 }) => [...view, aspect];

/** @type {(extent: Extent) => Vec} Half the plot's width and half its height. */
export const halfSides = ([, , half, aspect = 1]) => [half / Math.max(aspect, 1), half * Math.min(aspect, 1)];

/** @type {(scaling: Scene["scaling"], own: Vec | Point) => Vec} */
export function asSeen(scaling, own) {
  const [x1, x2] = (scaling ?? UNSCALED).map(([mean, deviation], k) => (own[k] - mean) / deviation);
  return [x1, x2];
}

/** @type {(scaling: Scene["scaling"], at: Vec | Point) => Vec} The shortest numbers that standardise to `at`. */
export function inOwnUnits(scaling, at) {
  if (!scaling) return [at[0], at[1]];
  const [x1, x2] = scaling.map(([mean, deviation], k) => {
    const x = mean + deviation * at[k];
    for (let digits = 0; digits < FLOAT_DIGITS; digits++) {
      const short = digits && Number(x.toPrecision(digits));
      if ((short - mean) / deviation === at[k]) return short;
    }
    return x;
  });
  return [x1, x2];
}

/** @type {(scene: Scene) => Point[]} */
export const ownPoints = ({ points, scaling }) =>
  points.map((point) => [...inOwnUnits(scaling, point), point[2]]);
