// A student's progress as a file, since a browser may forget it. Loading one merges it with what is here.

import { KINDS } from "./kinds.js";
import { FIRST_PERSON, fileRecords } from "./migrations.js";
import { currentPerson, personNumbered } from "./people.js";
import { alike, asRecord, parse } from "./records.js";

const APP = "svm-lab-progress";
const FORMAT = 2;
// A room's copies belong to that room. In a file, the person is always the first.
const COURSE = /^(step|scene|recall):((?!room-)[\w-]+)$/;
const PERSONAL = new RegExp(`^(person|position|attempt|set|handed):${FIRST_PERSON}(:.+)?$`);

/** @typedef {import("./records.js").Store} Store */
/** @typedef {import("./kinds.js").KindName} KindName */
/** @typedef {{kind: KindName, id: string, value: any, written: number}} Entry */

/**
 * The course, and one person's exercises, by their names in a file.
 * @param {Store} store
 * @param {string} person
 * @returns {Map<string, Entry>}
 */
function progressIn(store, person) {
  const found = new Map();
  /** @type {(name: string, kind: KindName, id: string) => void} */
  const add = (name, kind, id) => {
    const value = store.latest(kind, id);
    if (value) found.set(name, { kind, id, value, written: store.written(kind, id) });
  };
  add("place", "place", "");
  for (const kind of /** @type {const} */ (["step", "scene", "recall"]))
    for (const [id] of store.list(kind)) if (COURSE.test(`${kind}:${id}`)) add(`${kind}:${id}`, kind, id);
  for (const kind of /** @type {const} */ (["person", "position"]))
    add(`${kind}:${FIRST_PERSON}`, kind, person);
  for (const kind of /** @type {const} */ (["attempt", "set", "handed"]))
    for (const [id] of store.list(kind, `${person}:`))
      add(`${kind}:${FIRST_PERSON}:${id}`, kind, `${person}:${id}`);
  return found;
}

/** @param {Store} store */
export function progressFile(store) {
  const entries = [...progressIn(store, currentPerson(store))];
  const records = entries.map(([name, { value, written }]) => [name, asRecord(name, value, written)]);
  return JSON.stringify({ app: APP, format: FORMAT, records: Object.fromEntries(records) });
}

/**
 * @param {string} text
 * @returns {Map<string, Entry> | string} Or else the label of what is wrong. An id here lacks its person.
 */
function readFile(text) {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    return "not_progress";
  }
  const records = file?.app === APP ? fileRecords(file) : "damaged";
  if (typeof records === "string") return records === "newer" ? records : "not_progress";
  const found = new Map();
  for (const [name, record] of Object.entries(records)) {
    const [, kind, id = ""] = name.match(COURSE) ?? name.match(PERSONAL) ?? name.match(/^(place)$/) ?? [];
    if (!kind || record === null) continue;
    const { value, written, fault } = parse(name, record);
    if (fault) return fault === "newer" ? fault : "not_progress";
    found.set(name, { kind, id, value, written });
  }
  return found;
}

/**
 * When something was last done, as against looked at. -1 if never.
 * @param {Map<string, Entry>} entries
 */
function lastWork(entries) {
  const isWork = (/** @type {Entry} */ { kind, value }) =>
    kind === "attempt" || kind === "recall" || (kind === "step" && (value.reached.length || value.note));
  return [...entries.values()].filter(isWork).reduce((last, { written }) => Math.max(last, written), -1);
}

/** @type {(attempt?: Attempt) => unknown} */
const handedIn = (attempt) => attempt?.moves ?? attempt?.answers ?? [];

/**
 * A receipt stands only for the answers that it was made from.
 * @param {Store} store
 * @param {string} person
 * @param {Map<string, Entry>[]} sides
 */
function dropStaleReceipts(store, person, sides) {
  for (const [id, { receipt }] of store.list("handed", `${person}:`)) {
    const { keys } = store.value("set", `${person}:${id}`);
    const agrees = (/** @type {Map<string, Entry>} */ side) =>
      side.get(`handed:${FIRST_PERSON}:${id}`)?.value.receipt === receipt &&
      keys.every((key) =>
        alike(
          handedIn(side.get(`attempt:${FIRST_PERSON}:${key}`)?.value),
          handedIn(store.get("attempt", `${person}:${key}`)),
        ),
      );
    if (!sides.some(agrees)) store.update("handed", `${person}:${id}`, { receipt: "" });
  }
}

/**
 * @param {Store} store
 * @param {Map<string, Entry>} theirs
 */
function merge(store, theirs) {
  const { student = "" } = theirs.get(`person:${FIRST_PERSON}`)?.value ?? {};
  const person = student ? personNumbered(store, student, currentPerson(store)) : currentPerson(store);
  if (person !== currentPerson(store)) store.put("current", "", { person });
  const ours = progressIn(store, person);
  const workedSince = lastWork(ours) >= Math.max(0, lastWork(theirs));
  for (const [name, { kind, id: rest, value, written }] of theirs) {
    const [own, id] = [ours.get(name), PERSONAL.test(name) ? person + rest : rest];
    // Any visit moves these two, so they follow the side with the later work.
    const isPlace = kind === "place" || kind === "position";
    const keepsOwn = own && (isPlace ? workedSince : own.written >= written);
    const { merge: join = (/** @type {unknown} */ _, /** @type {unknown} */ newer) => newer } = KINDS[kind];
    const merged = !own ? value : keepsOwn ? join(value, own.value) : join(own.value, value);
    if (own && alike(merged, join(own.value, own.value))) continue;
    store.put(kind, id, merged, Math.max(written, own?.written ?? 0));
  }
  dropStaleReceipts(store, person, [ours, theirs]);
}

/**
 * Takes in a file's work. `store.bringBack("progress")` undoes it.
 * @param {Store} store
 * @param {string} text
 * @returns {string} The label of the outcome: "loaded", "nothing_new", "newer" or "not_progress".
 */
export function loadProgress(store, text) {
  const theirs = readFile(text);
  if (typeof theirs === "string") return theirs;
  return store.replacing("progress", () => merge(store, theirs)) ? "loaded" : "nothing_new";
}
