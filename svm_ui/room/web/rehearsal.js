// Simulated students, who exist only in the teacher's browser and answer over a few seconds.

import { dot } from "../../canvas/web/math/geometry.js";

export const SIMULATED = Array.from({ length: 60 }, (_, k) => `sim${k}`);
const EVERY_MS = 300;
const AT_A_TIME = 6;

const normal = () => Math.sqrt(-2 * Math.log(1 - Math.random())) * Math.cos(2 * Math.PI * Math.random());
/** @type {<T>(all: T[]) => T} */
const any = (all) => all[Math.floor(Math.random() * all.length)];
/** @type {(x: number, low: number, high: number) => number} */
const within = (x, low, high) => Math.max(low, Math.min(high, x));

/**
 * A line by eye: roughly across the classes' means, and roughly in the middle of the gap.
 * @param {Point[]} points
 * @returns {RoomResponse}
 */
function byEye(points) {
  const [x, y] = [0, 1].map((k) => points.reduce((sum, point) => sum + point[2] * point[k], 0));
  const angle = Math.atan2(y, x) + 0.3 * normal();
  /** @type {Vec} */
  const w = [Math.cos(angle), Math.sin(angle)];
  const [high, low] = [1, -1].map(
    (side) => side * Math.min(...points.flatMap((point) => (point[2] === side ? side * dot(w, point) : []))),
  );
  return { type: "line", w, b: -(high + low) / 2 + 0.55 * normal() };
}

/**
 * @param {Round} round
 * @param {string[][][]} typical For each part of a typed question, its right answer and then its mistakes.
 * @param {number} k Which student.
 * @returns {RoomResponse}
 */
function invent({ kind, scene, choice, number }, typical, k) {
  const knows = Math.random() < (number ? 0.65 : 0.25);
  const y = k % 2 ? 1 : -1;
  const place = (/** @type {number} */ mean) => Number(within(mean + 1.1 * normal(), -4.7, 4.7).toFixed(2));
  const stop = (/** @type {number} */ mean) => within(Math.round(mean + 1.6 * normal()), 0, 10);
  if (kind === "line") return byEye(scene?.points ?? []);
  if (kind === "point") return { type: kind, point: [place(-1.9 * y), place(1.7 * y), y] };
  if (kind === "tune") return { type: kind, stops: [stop(6), stop(5)] };
  if (kind === "typed")
    return {
      type: kind,
      tries: [typical.map((part) => (knows || Math.random() < 0.5 ? part[0] : any(part)))],
    };
  if (choice)
    return {
      type: "choice",
      option: knows && choice.right >= 0 ? choice.right : any([...choice.options.keys()]),
    };
  return { type: "goal", done: Math.random() < 0.7, stuck: Math.random() < 0.4, tried: true };
}

/**
 * @param {import("./host.js").RoomHost} host
 * @returns {() => void} Stops them.
 */
export function rehearse(host) {
  /** @type {{key: string, left: number[], typical?: string[][][]}} */
  let now = { key: "", left: [] };
  const timer = setInterval(() => {
    const { round } = host;
    if (!round || round.revealed || round.answered) return;
    if (now.key !== round.key) {
      const moves = (/** @type {number} */ k) => round.kind === "point" || !(SIMULATED[k] in round.responses);
      const asked = {
        key: round.key,
        left: [...SIMULATED.keys()].filter(moves),
        typical: round.kind === "typed" ? undefined : [],
      };
      now = asked;
      if (!now.typical)
        host.channel
          .ask("room.typical", { problem: round.problem, scene: round.scene })
          .then(({ parts }) => Object.assign(asked, { typical: parts }));
    }
    if (!now.typical || !now.left.length) return;
    for (const k of now.left.splice(0, AT_A_TIME))
      host.take(SIMULATED[k], round.key, invent(round, now.typical, k));
    host.changed(false);
  }, EVERY_MS);
  return () => clearInterval(timer);
}
