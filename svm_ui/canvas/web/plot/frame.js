// Data coordinates and pixels. The plot is square with fixed margins, so no Plotly internals are needed.

import { asSeen, halfSides, UNSCALED } from "../math/units.js";

// Grid lines on each side of the middle, at most. A table's own values are longer, and need more room.
const LINES = { plain: 5.5, own: 3.6 };

/** @type {(x: number) => number} Without the noise of binary arithmetic. */
const clean = (x) => Number(x.toPrecision(13)) + 0;

export class Frame {
  /**
   * @param {Extent} view
   * @param {number} size The side of the plotting area in pixels.
   * @param {Scene["scaling"]} [scaling] The axes then show the data's own units, and places are rounded in those.
   */
  constructor(view, size, scaling = null) {
    const [[x1, x2, half, aspect = 1], [across, up]] = [view, halfSides(view)];
    /** @type {View} */
    this.view = [x1, x2, half];
    this.size = size;
    this.scaling = scaling;
    /** True where both axes have the same unit and scale. */
    this.plain = !scaling && aspect === 1;
    this.left = x1 - across;
    this.right = x1 + across;
    this.bottom = x2 - up;
    this.top = x2 + up;
    this.pixelsPerUnit = size / (2 * across);
    this.pixelsPerUnitUp = size / (2 * up);
    /** Each in the data's own units. `tick` is the distance between grid lines, and `grain` under a few pixels. */
    this.axes = (scaling ?? UNSCALED).map(([mean, deviation], k) => {
      const [middle, reach] = [mean + deviation * (k ? x2 : x1), deviation * (k ? up : across)];
      const least = reach / (this.plain ? LINES.plain : LINES.own);
      const power = 10 ** Math.floor(Math.log10(least));
      const tick = power * ([1, 2, 5].find((m) => m * power >= least) ?? 10);
      const grain = 10 ** Math.floor(Math.log10(reach / 80));
      return { low: middle - reach, high: middle + reach, mean, deviation, tick, grain };
    });
  }

  /**
   * @param {Vec | Point} at
   * @returns {Vec}
   */
  toPixels([x1, x2]) {
    return [(x1 - this.left) * this.pixelsPerUnit, (this.top - x2) * this.pixelsPerUnitUp];
  }

  /**
   * @param {Vec} pixel
   * @returns {Vec}
   */
  toData([x, y]) {
    return [this.left + x / this.pixelsPerUnit, this.top - y / this.pixelsPerUnitUp];
  }

  /** @param {Vec | Point} at */
  contains([x1, x2]) {
    return x1 >= this.left && x1 <= this.right && x2 >= this.bottom && x2 <= this.top;
  }

  /**
   * The nearest place on screen whose own values are multiples of `steps`.
   * @param {Vec} at
   * @param {number[]} steps
   */
  round(at, steps) {
    const [x1, x2] = this.axes.map(({ low, high, mean, deviation }, k) => {
      const [step, count] = [steps[k], Math.round((mean + deviation * at[k]) / steps[k])];
      return clean(step * Math.min(Math.max(count, Math.ceil(low / step)), Math.floor(high / step)));
    });
    return asSeen(this.scaling, [x1, x2]);
  }

  /** @param {number} k The values at an axis's grid lines. */
  ticks(k) {
    const { low, high, tick } = this.axes[k];
    const first = Math.ceil(low / tick);
    const length = Math.min(Math.floor(high / tick) - first + 1, 2 * LINES.plain + 1);
    return Array.from({ length }, (_, i) => clean((first + i) * tick));
  }
}

/**
 * A view with round numbers that holds all the points, clear of its rim.
 * @param {(Vec | Point)[]} points
 * @returns {View}
 */
export function viewAround(points, aspect = 1) {
  if (!points.length) return [0, 0, 5];
  const shares = halfSides([0, 0, 1, aspect]);
  const spans = [0, 1].map((k) => {
    const values = points.map((point) => point[k]);
    return [Math.min(...values), Math.max(...values)];
  });
  const reach = Math.max(...spans.map(([low, high], k) => (high - low) / 2 / shares[k])) || 2;
  const half = Math.max(Number((1.3 * reach).toPrecision(2)), 1e-3);
  const [x1, x2] = spans.map(([low, high], k) => {
    const step = 10 ** Math.floor(Math.log10((half * shares[k]) / 10));
    return clean(Math.round((low + high) / 2 / step) * step);
  });
  return [x1, x2, half];
}
