// The marks of several machines: each class's region, and the tied votes.

import { lattice, loops, sample } from "../math/contours.js";
import { PRACTICALLY_ZERO, sumOfTerms } from "../math/field.js";
import { decide, votesPlus } from "../math/machines.js";

/** @typedef {import("../math/machines.js").Ensemble} Ensemble */

// The loop around a single node of the lattice, which happens to lie on a border.
const SPECK = 5;
const CELLS = { moving: 80, still: 240 };

/** @type {WeakMap<object, Mark[]>} */
const remembered = new WeakMap();

/**
 * @param {object} key
 * @param {() => Mark[]} make
 */
function once(key, make) {
  const marks = remembered.get(key) ?? make();
  remembered.set(key, marks);
  return marks;
}

/**
 * For each class, by how much its f leads the others, and then a field that is positive where none leads.
 * @param {Grid[]} grids
 */
function leads(grids) {
  const fields = grids.map((grid, own) => {
    const z = new Float64Array(grid.z.length).fill(Infinity);
    grids.forEach((other, k) => {
      if (k === own) return;
      // Where two classes are level, the first wins.
      const level = own < k ? PRACTICALLY_ZERO : -PRACTICALLY_ZERO;
      for (let node = 0; node < z.length; node++)
        z[node] = Math.min(z[node], grid.z[node] - other.z[node] + level);
    });
    return { ...grid, z };
  });
  // Only between narrow bumps are two scores level over a whole area.
  const z = grids[0].z.map((_, node) => {
    let lead = -Infinity;
    for (const field of fields) lead = Math.max(lead, field.z[node]);
    return 2 * PRACTICALLY_ZERO - lead;
  });
  return [...fields, { ...grids[0], z }];
}

/**
 * Fields that are positive where each class wins the vote, and then where the vote is tied.
 * Their size is the least |f| that could change the outcome, which puts each border on its machine's boundary.
 * @param {Ensemble} ensemble
 * @param {Grid[]} grids
 */
function elections(ensemble, grids) {
  const nodes = grids[0].z.length;
  // Bit k of a ballot is set where machine k votes for its +1 class.
  const ballots = new Uint16Array(nodes);
  grids.forEach(({ z }, k) => {
    for (let node = 0; node < nodes; node++) if (votesPlus(z[node])) ballots[node] |= 1 << k;
  });
  /** @type {(ballot: number) => number[]} */
  const leadersOf = (ballot) =>
    decide(
      ensemble,
      grids.map((_, k) => (ballot & (1 << k) ? 1 : -1)),
    ).leaders;
  const counts = new Map(
    [...new Set(ballots)].map((ballot) => [
      ballot,
      { leaders: leadersOf(ballot), flipped: grids.map((_, k) => leadersOf(ballot ^ (1 << k))) },
    ]),
  );
  /** @type {((leaders: number[]) => boolean)[]} */
  const tests = ensemble.classes.map((label) => (leaders) => leaders[0] === label);
  return [...tests, (/** @type {number[]} */ leaders) => leaders.length > 1].map((holds) => {
    const z = new Float64Array(nodes);
    /** @type {{sign: number, deciding: Grid[]}[]} */
    const cases = [];
    for (const [ballot, { leaders, flipped }] of counts) {
      const deciding = grids.filter((_, k) => holds(flipped[k]) !== holds(leaders));
      cases[ballot] = { sign: holds(leaders) ? 1 : -1, deciding: deciding.length ? deciding : grids };
    }
    for (let node = 0; node < nodes; node++) {
      const { sign, deciding } = cases[ballots[node]];
      let least = Infinity;
      for (const grid of deciding) least = Math.min(least, Math.abs(grid.z[node]));
      z[node] = sign * (least || Number.MIN_VALUE);
    }
    return { ...grids[0], z };
  });
}

/**
 * The region that each class wins. Tied votes are shaded over the colour of the class that takes them.
 * @param {Ensemble} ensemble
 * @returns {Mark[]}
 */
export function regionMarks(ensemble) {
  const { machines, classes, scene, method } = ensemble;
  if (!machines.length) return [];
  return once(ensemble, () => {
    const cells = ensemble.certified ? CELLS.still : CELLS.moving;
    const grids = machines.map(({ model }) =>
      model.w || model.wNorm === 0
        ? sample(model.f, scene.view, cells)
        : sumOfTerms(model, lattice(scene.view, cells)),
    );
    const borders = (method === "ovr" ? leads(grids) : elections(ensemble, grids)).map((grid) =>
      loops(grid, 0),
    );
    const ties = borders[classes.length].filter((loop) => loop.length > SPECK);
    const paths = borders.slice(0, classes.length).flat();
    if (!machines.every(({ model }) => model.converged))
      return [{ type: "curve", paths, colour: "muted", dash: true, opacity: 0.5 }];
    return /** @type {Mark[]} */ ([
      ...classes.map((colour, k) => ({ type: "area", loops: borders[k], colour, opacity: 0.2 })),
      { type: "area", loops: ties, colour: "ink", opacity: 0.2 },
      { type: "curve", paths: ties, width: 1.2, dash: true },
      { type: "curve", paths, width: 2 },
    ]);
  });
}
