// Going from stop to stop: through the whole course, or along a teacher's route while presenting.

import { addressWith, goTo, pageAddress, pageName, parameter } from "../../canvas/web/address.js";
import { store } from "../../canvas/web/store/index.js";

export const isPresenting = () => parameter("projector") === "true";

/** @param {Stop} stop */
export const pathOf = ({ page, part, set }) =>
  set ? `${page}?set=${set}` : part ? `${page}?part=${part}` : page;

/** @type {(stops: Stop[]) => Stop | undefined} Where the student last was. */
export const lastStop = (stops) => stops.find(({ id }) => id === store.value("place").stop);

/**
 * Sets this tab's route, and the stop of it that was last on screen.
 * @param {string[]} ids None for the whole course.
 * @param {Stop | null} [own] The teacher's own activity, where it is one of the stops.
 */
export const chooseRoute = (ids, own = null, at = "") => store.put("route", "", { ids, own, at });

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

  /** The stop that the address names, if it is in the course. */
  get here() {
    const own = ownStop();
    if (own?.page === pageName() && own.set === parameter("set")) return own;
    const stops = this.#course.filter(({ page }) => page === pageName());
    return stops.find(({ part }) => part === parameter("part")) ?? stops.at(0);
  }

  /** @returns {Stop[]} */
  get #route() {
    const { ids } = store.value("route");
    if (!isPresenting()) return [];
    return ids.flatMap((id) => [ownStop(), ...this.#course].find((stop) => stop?.id === id) ?? []);
  }

  remember() {
    const [here, route] = [this.here, this.#route];
    if (here && !here.set) store.update("place", "", { stop: here.id });
    if (store.get("stage") && store.value("stage").stop !== here?.id) store.remove("stage");
    const ids = route.map(({ id }) => id);
    if (here && ids.includes(here.id)) chooseRoute(ids, ownStop(), here.id);
  }

  /**
   * After a detour, as to the playground, it carries on from where the walk was left.
   * @param {1 | 0 | -1} way
   * @returns {Stop | undefined}
   */
  neighbour(way) {
    const [here, route] = [this.here, this.#route];
    const stops = route.length ? route : this.#course;
    const index = stops.findIndex(({ id }) => id === here?.id);
    if (index >= 0) return stops[index + way];
    const left = route.length ? store.value("route").at : store.value("place").stop;
    const place = stops.findIndex(({ id }) => id === left);
    return stops[place + Math.max(way, 0)];
  }

  /** @param {1 | 0 | -1} way 0 returns from a detour. Past either end is the course map. */
  go(way) {
    const stop = this.neighbour(way);
    if (stop?.part && stop.page === this.here?.page) goTo(addressWith({ part: stop.part }));
    else goTo(pageAddress(this.#base, stop ? pathOf(stop) : "learn"));
  }
}
