// Going from stop to stop: through the whole course, or along a teacher's route while presenting.

import {
  addressWith,
  goTo,
  isPresenting,
  pageAddress,
  pageName,
  parameter,
} from "../../canvas/web/address.js";
import { slideStore, store } from "../../canvas/web/store/index.js";

/** The id of the `stage` record of a stop that is off the route. */
export const DETOUR = "detour";

const BARE = { part: "", title: "", minutes: 0, goals: [], optional: false, response: "", why: "" };

/** @param {Stop} stop */
export const pathOf = ({ page, part, set, proof }) =>
  set ? `${page}?set=${set}` : part ? `${page}?part=${part}${proof ? "&proof=true" : ""}` : page;

/** @type {(stops: Stop[]) => Stop | undefined} Where the student last was. */
export const lastStop = (stops) => stops.find(({ id }) => id === store.value("place").stop);

/** @type {(set: string) => Stop | null} The stop that opens a teacher's own questions, by their code. */
export const activityStop = (set) => (set ? { ...BARE, id: "activity", page: "exercises", set } : null);

/**
 * One of the course's stops, a step's derivation, a slide, or the teacher's own activity.
 * @param {string} id
 * @param {Stop[]} course
 * @param {Stop | null} own
 * @returns {Stop | undefined}
 */
export function stopNamed(id, course, own) {
  const [page, part, proof] = id.split(".");
  if (page === "slide") return { ...BARE, id, page, part };
  if (!proof) return [own, ...course].find((stop) => stop?.id === id) ?? undefined;
  const title = course.find((stop) => stop.id === `${page}.${part}`)?.why;
  return title ? { ...BARE, id, page, part, title, proof: true } : undefined;
}

/**
 * Sets this tab's route. Its slides start afresh.
 * @param {Pick<SavedRoom, "route" | "own" | "lecture">} plan
 * @param {string} [at] The stop that was last on screen.
 */
export function chooseRoute({ route: ids, own, lecture }, at = "") {
  for (const kind of /** @type {const} */ (["scene", "step"])) slideStore.removeAll(kind);
  store.removeAll("stage");
  store.remove("stage");
  store.put("route", "", { ids, own, lecture, at, began: 0 });
}

/** @returns {Stop | null} */
const ownStop = () => (isPresenting() && store.value("route").own) || null;

export class Walk {
  #base;
  #course;

  /**
   * @param {string} base
   * @param {Stop[]} course
   */
  constructor(base, course) {
    this.#base = base;
    this.#course = course;
  }

  /** The stop that the address names, if there is one. */
  get here() {
    const [own, page, part] = [ownStop(), pageName(), parameter("part")];
    if (own?.page === page && own.set === parameter("set")) return own;
    if (page === "slide") return stopNamed(`slide.${part ?? "end"}`, [], null);
    const stops = this.#course.filter((stop) => stop.page === page);
    const stop = stops.find((one) => one.part === part) ?? stops.at(0);
    const derived = stop?.why && isPresenting() && parameter("proof") === "true";
    return derived ? stopNamed(`${stop.id}.proof`, stops, null) : stop;
  }

  get #onRoute() {
    return isPresenting() && store.value("route").ids.length > 0;
  }

  /** The route's, or else the course's. */
  get stops() {
    if (!this.#onRoute) return this.#course;
    return store.value("route").ids.flatMap((id) => stopNamed(id, this.#course, ownStop()) ?? []);
  }

  /** The index of this stop. On a detour, as to the playground, it is that of the stop where the walk was left. */
  get place() {
    const ids = this.stops.map(({ id }) => id);
    const left = this.#onRoute ? store.value("route").at : store.value("place").stop;
    const index = ids.indexOf(this.here?.id ?? "");
    return { index: index < 0 ? ids.indexOf(left) : index, detour: index < 0 };
  }

  remember() {
    const { here } = this;
    const inCourse = this.#course.find(({ page, part }) => page === here?.page && part === here.part);
    if (inCourse && !here?.set) store.update("place", "", { stop: inCourse.id });
    // The stage of the stop where the walk was left outlasts a detour.
    for (const slot of this.place.detour ? [DETOUR] : [DETOUR, ""])
      if (store.get("stage", slot) && store.value("stage", slot).stop !== here?.id)
        store.remove("stage", slot);
    if (here && this.#onRoute && !this.place.detour) store.update("route", "", { at: here.id });
  }

  /**
   * @param {1 | 0 | -1} way
   * @returns {Stop | undefined}
   */
  neighbour(way) {
    const { index, detour } = this.place;
    if (!detour) {
      const ahead = this.stops.slice(index + 1);
      // A student meets one side topic on the way, and a run of them only by choice.
      const passing =
        way > 0 && !isPresenting() && !this.here?.optional && ahead[0]?.optional && ahead[1]?.optional;
      return passing ? ahead.find(({ optional }) => !optional) : this.stops[index + way];
    }
    const { stop, last } = store.value("stage");
    const unfinished = stop === this.stops[index]?.id && !last;
    return this.stops[index + (unfinished ? 0 : Math.max(way, 0))];
  }

  /** @param {1 | 0 | -1} way 0 returns from a detour. Past either end is the course map, unless a class is watching. */
  go(way) {
    const stop = this.neighbour(way);
    if (stop?.part && stop.page === this.here?.page)
      goTo(addressWith({ part: stop.part, proof: stop.proof ? "true" : null, back: null }));
    else if (stop || !isPresenting()) goTo(pageAddress(this.#base, stop ? pathOf(stop) : "learn"));
  }
}
