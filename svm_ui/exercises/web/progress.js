// One person's exercises, as the store has them.

import { store } from "../../canvas/web/store/index.js";
import { KINDS } from "../../canvas/web/store/kinds.js";
import { currentPerson, newPerson, personNumbered } from "../../canvas/web/store/people.js";

export const UNTRIED = KINDS.attempt.blank;

/** @param {string} key */
export function nameOf(key) {
  const [, kind, level] = key.split("-");
  return { kind, level: Number(level) };
}

/** @param {{limits: {seed: number}}} options */
export const randomSeed = ({ limits }) => Math.floor(Math.random() * (limits.seed + 1));

/** A tab stays with its person and its position, whatever another tab does. The rest is read anew each time. */
export class Progress {
  person = currentPerson(store);
  position = store.value("position", this.person);
  /** True once the problem or set of a stored position could not be opened. */
  unknown = false;

  get name() {
    return store.value("person", this.person).name;
  }

  set name(name) {
    store.update("person", this.person, { name });
  }

  get student() {
    return store.value("person", this.person).student;
  }

  /** @param {Partial<Progress["position"]>} changes */
  move(changes) {
    this.position = { ...this.position, ...changes };
    store.put("position", this.person, this.position);
  }

  /** From the least recently changed. */
  get attempts() {
    return new Map(store.list("attempt", `${this.person}:`));
  }

  /** @param {string} key */
  attempt(key) {
    return store.value("attempt", `${this.person}:${key}`);
  }

  /**
   * @param {string} key
   * @param {Partial<Attempt>} changes
   */
  note(key, changes) {
    store.update("attempt", `${this.person}:${key}`, changes);
    // A reload of this tab comes back as whoever worked in it.
    store.put("current", "", { person: this.person });
  }

  get sets() {
    return store.list("set", `${this.person}:`).map(([id, set]) => ({ ...set, id }));
  }

  /**
   * @param {string} id
   * @param {Partial<OpenedSet>} changes
   */
  noteSet(id, changes) {
    store.update("set", `${this.person}:${id}`, changes);
  }

  /** @type {(id: string) => string} "" until the set is handed in. */
  receipt(id) {
    return store.value("handed", `${this.person}:${id}`).receipt;
  }

  /** @type {(id: string, receipt: string) => void} */
  handIn(id, receipt) {
    store.put("handed", `${this.person}:${id}`, { receipt });
  }

  /**
   * Takes out another's work, or a newcomer's. The set on screen stays open.
   * @param {string} person
   */
  changeTo(person = newPerson(store)) {
    const [{ part, set }, theirs] = [this.position, store.value("position", person)];
    this.person = person;
    store.put("current", "", { person });
    this.move({ ...theirs, part, set, place: theirs.set === set ? theirs.place : 0 });
  }

  /**
   * @param {string} student
   * @returns {boolean} True if the work on screen is now another's.
   */
  identify(student) {
    const person = personNumbered(store, student, this.person);
    if (person === this.person) return false;
    this.changeTo(person);
    return true;
  }

  erase() {
    for (const kind of /** @type {const} */ (["attempt", "set", "handed"]))
      store.removeAll(kind, `${this.person}:`);
    store.remove("person", this.person);
    store.remove("replaced", "progress");
    this.move({ practice: "", place: 0 });
  }
}

/** @type {Progress | undefined} */
let progress;

/** It outlives a switch of page or language. */
export function theProgress() {
  // A progress file, or another tab, may have changed whose work a page opens.
  if (progress?.person !== currentPerson(store)) progress = new Progress();
  return progress;
}
