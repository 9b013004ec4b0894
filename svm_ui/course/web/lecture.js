// A teacher's own lectures, as the store has them.

import { isPresenting } from "../../canvas/web/address.js";
import { store } from "../../canvas/web/store/index.js";

/** The id of the one that was last edited, or "". */
export const latestLecture = () => store.list("lecture").at(-1)?.[0] ?? "";

/** The id of the one whose words are on the projector: the route's, or with no route the latest. */
function presentedLecture() {
  const { ids, lecture } = store.value("route");
  return ids.length && isPresenting() ? lecture : latestLecture();
}

/** @type {(stop: string, lecture?: string) => Required<Wording>} Whatever is blank stays ours. */
export const wordingOf = (stop, lecture = presentedLecture()) => store.value("wording", `${lecture}:${stop}`);

/**
 * A stop's title and minutes in a lecture.
 * @param {Stop} stop
 * @param {OtherStops} others
 * @param {string} [lecture]
 */
export function planned(stop, others, lecture) {
  const own = wordingOf(stop.id, lecture);
  const usual = others[stop.proof ? "proof" : stop.id] ?? (stop.page === "slide" ? others.slide : stop);
  return {
    title: stop.proof ? stop.title : own.title || usual.title,
    minutes: own.minutes || usual.minutes,
  };
}
