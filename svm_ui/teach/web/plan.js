// The lecture that the address names. A ready route stays as it is: its first edit makes a lecture of the teacher's own.

import { addressWith, goTo, pageName, parameter } from "../../canvas/web/address.js";
import { randomHex } from "../../canvas/web/random.js";
import { store } from "../../canvas/web/store/index.js";
import { alike } from "../../canvas/web/store/records.js";
import { latestLecture, planned } from "../../course/web/lecture.js";
import { activityStop, stopNamed } from "../../course/web/walk.js";

export const OWN = "my-";
const [ACTIVITY, UNDO] = ["activity", "lecture-"];
// A removal can be undone for this long.
const UNDO_MS = 3_600_000;
const MAX_TITLE = 72;

/** @type {(wordings: [string, Wording][]) => Record<string, Wording>} In order, and without what is blank. */
function tidied(wordings) {
  const filled = (/** @type {Wording} */ one) => Object.entries(one).filter(([, value]) => value);
  const kept = wordings.filter(([, one]) => filled(one).length).sort(([a], [b]) => a.localeCompare(b));
  return Object.fromEntries(kept.map(([stop, one]) => [stop, Object.fromEntries(filled(one).sort())]));
}

/** @type {(id: string) => Required<Lecture>} */
const stored = (id) => ({ ...store.value("lecture", id), wordings: tidied(store.list("wording", `${id}:`)) });

/** What was removed lately, the oldest first, and from which lecture. */
const removals = () =>
  store
    .list("replaced", UNDO)
    .map(([id, { texts }]) => ({ name: UNDO + id, lecture: Object.keys(texts)[0]?.split(":")[1] ?? "" }))
    .filter(({ name }) => Date.now() - store.written("replaced", name) < UNDO_MS);

/** @type {(route: string | null) => void} */
const show = (route) => goTo(addressWith({ part: "guide", route, activity: null }), { replace: true });

/** @type {(ids: string[]) => number} Where a stop goes that is to come last, but for the closing slides. */
export const beforeTheClose = (ids) =>
  ids.findLastIndex((id) => !["slide.limits", "slide.end"].includes(id)) + 1;

/** @type {(ids: string[], place: number, id: string) => string[]} */
export const withStop = (ids, place, id) => [...ids.slice(0, place), id, ...ids.slice(place)];

export class Plan {
  #pane;
  #ready;

  /** @param {GuidePane} pane */
  constructor(pane) {
    this.#pane = pane;
    this.#ready = new Map(pane.setup.routes);
    pane.watch(() => this.#follow());
    for (const [id] of store.list("replaced", UNDO))
      if (!removals().some(({ name }) => name === UNDO + id)) store.remove("replaced", UNDO + id);
  }

  /** A ready route's name, one of the teacher's own lectures, or what a link carries. */
  get code() {
    return parameter("route") ?? (latestLecture() ? OWN + latestLecture() : this.#pane.setup.routes[0][0]);
  }

  /** Of the teacher's own lecture, or "". */
  get id() {
    const id = this.code.slice(OWN.length);
    return this.code.startsWith(OWN) && store.get("lecture", id) ? id : "";
  }

  /** What Python read in the address. It is null while that is awaited, and undefined with nothing to read. */
  get #linked() {
    const { code } = this;
    if (this.#ready.has(code) || code.startsWith(OWN)) return undefined;
    return this.#pane.replyTo("lecture.open", { code });
  }

  /** Why the address could not be followed, or null. */
  get fault() {
    if (this.code.startsWith(OWN) && !this.id) return { error: "elsewhere", text: "" };
    return this.#linked?.error ? this.#linked : null;
  }

  /** Without its words. */
  get outline() {
    const [{ code, id }, { t }] = [this, this.#pane.words];
    const name = this.fault ? this.#pane.setup.routes[0][0] : code;
    const ready = this.#ready.get(name);
    const { title, stops, activity } = id
      ? store.value("lecture", id)
      : {
          title: t(ready ? `route.${name}` : "route.linked"),
          stops: ready ?? this.#linked?.stops ?? [],
          activity: "",
        };
    const set = parameter("activity")?.match(/^[\w-]+$/)?.[0] ?? "";
    const lacking = set && stops.length && !stops.includes(ACTIVITY);
    return {
      title,
      stops: lacking ? withStop(stops, beforeTheClose(stops), ACTIVITY) : stops,
      activity: set || activity,
    };
  }

  /** @returns {Required<Lecture>} */
  get lecture() {
    return { ...this.outline, wordings: this.id ? stored(this.id).wordings : {} };
  }

  /** @type {(id: string) => Stop | undefined} With its title and minutes in this lecture. */
  stop(id) {
    const { stops, others } = this.#pane.setup;
    const stop = stopNamed(id, stops, activityStop(this.outline.activity));
    return stop && { ...stop, ...planned(stop, others, this.id) };
  }

  get stops() {
    return this.outline.stops.flatMap((id) => this.stop(id) ?? []);
  }

  /** What a tab that presents it, or a room, is given. */
  get presented() {
    const { stops, activity } = this.outline;
    return { route: stops, own: activityStop(activity), lecture: this.id };
  }

  /** A link with words of its own becomes one of the teacher's lectures, and so do new questions for one. */
  #follow() {
    if (pageName() !== "teach") return;
    const linked = this.#linked;
    if (linked && linked.error === undefined && !this.code.startsWith("1-")) this.adopt(linked);
    else if (this.id && parameter("activity")) this.#edit(() => {});
  }

  /** @param {Lecture} lecture It joins those of this browser, unless one of them is the same, and replaces none. */
  adopt({ title = "", stops, activity = "", wordings = {} }) {
    const content = [stops, activity, tidied(Object.entries(wordings))];
    const same = store
      .list("lecture")
      .find(([id, one]) => alike([one.stops, one.activity, stored(id).wordings], content));
    const id =
      same?.[0] ?? this.#add({ title: title || this.#pane.words.t("route.linked"), stops, activity });
    if (!same)
      for (const [stop, wording] of Object.entries(wordings))
        store.update("wording", `${id}:${stop}`, wording);
    show(OWN + id);
    this.#pane.redraw();
  }

  /** @param {Plan["outline"]} outline */
  #add(outline) {
    const [id, taken] = [randomHex(4), store.list("lecture").map(([, { title }]) => title)];
    let { title } = outline;
    for (let n = 2; taken.includes(title); n++) title = `${outline.title.slice(0, MAX_TITLE)} (${n})`;
    store.put("lecture", id, { ...outline, title });
    return id;
  }

  /**
   * @param {(id: string) => void} write
   * @param {boolean} [removes] True for what the Undo button is to bring back.
   */
  #edit(write, removes = false) {
    const { outline, id: own } = this;
    const id =
      own || this.#add({ ...outline, title: this.#pane.words.t("route.copy", { title: outline.title }) });
    // Written even where only its words change, since the latest lecture is the one that /teach opens on.
    if (own) store.put("lecture", id, outline);
    if (removes) store.replacing(UNDO + randomHex(4), () => write(id));
    else write(id);
    // Undo would take this edit back with the other.
    for (const { name, lecture } of removes ? [] : removals())
      if (lecture === id) store.remove("replaced", name);
    if (parameter("route") !== OWN + id || parameter("activity")) show(OWN + id);
    this.#pane.redraw();
  }

  /** @type {(stops: string[]) => void} */
  reorder(stops) {
    this.#edit((id) => store.update("lecture", id, { stops }), stops.length < this.outline.stops.length);
  }

  /** @type {(stop: string, changes: Wording, removes?: boolean) => void} */
  write(stop, changes, removes) {
    this.#edit((id) => store.update("wording", `${id}:${stop}`, changes), removes);
  }

  /** @type {(stop: string) => void} */
  restore(stop) {
    this.#edit((id) => store.remove("wording", `${id}:${stop}`), true);
  }

  /** @type {(title: string) => void} */
  rename(title) {
    this.#edit((id) => store.update("lecture", id, { title }));
  }

  delete() {
    const { id } = this;
    store.replacing(UNDO + randomHex(4), () => {
      store.remove("lecture", id);
      store.removeAll("wording", `${id}:`);
    });
    show(null);
    this.#pane.redraw();
  }

  /** The latest removal from this lecture, or of a whole one. */
  get #undone() {
    return removals().findLast(({ lecture }) => lecture === this.id || !store.get("lecture", lecture));
  }

  /** What Undo would bring back: "edit", "lecture" or "". */
  get undoable() {
    return !this.#undone ? "" : this.#undone.lecture === this.id ? "edit" : "lecture";
  }

  undo() {
    const { name, lecture } = this.#undone ?? {};
    if (!name) return;
    store.bringBack(name);
    store.remove("replaced", name);
    show(OWN + lecture);
    this.#pane.redraw();
  }
}
