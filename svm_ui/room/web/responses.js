// Which responses a round keeps. What they amount to is for Python to say.

import { alike } from "../../canvas/web/store/records.js";

/**
 * A response counts until its round is revealed or its answer is shown. A goal can be reached at any time.
 * @param {SavedRound} round
 * @param {string} seat
 * @param {RoomResponse} response
 */
export function take(round, seat, response) {
  if (round.kind !== response.type || round.fixed.includes(seat) || round.uncounted[seat] === "removed")
    return;
  if (response.type === "point" && Math.abs(response.point[2]) !== 1) return;
  if (round.kind === "goal" || !(round.revealed || round.answered)) round.responses[seat] = response;
  if (alike(round.responses[seat], response)) delete round.uncounted[seat];
  else round.uncounted[seat] = "late";
}

/**
 * @param {SavedRound} round
 * @param {string} seat
 */
export function remove(round, seat) {
  delete round.responses[seat];
  round.uncounted[seat] = "removed";
}

/**
 * For each seat, the latest of its responses that did not count.
 * @param {SavedRound[]} rounds
 */
export function uncounted(rounds) {
  /** @type {Record<string, Uncounted>} */
  const found = {};
  for (const { key, responses, uncounted } of rounds)
    for (const [seat, why] of Object.entries(uncounted)) {
      const counted = responses[seat];
      const option = counted?.type === "choice" ? counted.option : null;
      found[seat] = { key, why: counted ? "late_change" : why, option };
    }
  return found;
}

/** @type {(round: SavedRound) => Round} */
export const forPython = ({ topic, number, kind, title, problem, scene, choice, responses }) => ({
  ...{ topic, number, kind, title, problem, scene, choice, responses },
});

/**
 * @template {ResponseKind} Kind
 * @param {Round} round
 * @param {Kind} kind
 * @returns {(Extract<RoomResponse, {type: Kind}> & {seat: string})[]}
 */
export const responsesOf = (round, kind) =>
  /** @type {any} */ (
    Object.entries(round.responses).flatMap(([seat, one]) => (one.type === kind ? { ...one, seat } : []))
  );
