// Whose exercises are open. A browser may be shared, so each person's records are kept apart.

import { FIRST_PERSON } from "./migrations.js";

/** @typedef {import("./records.js").Store} Store */

/** @type {(store: Store) => string} */
export const currentPerson = (store) => store.value("current").person || FIRST_PERSON;

/** @type {(store: Store) => string} */
export function newPerson(store) {
  const person = Math.random().toString(36).slice(2, 10);
  store.put("person", person, { name: "", student: "" });
  return person;
}

/**
 * The person with this number. Work done before any number was given belongs to the first that is.
 * @param {Store} store
 * @param {string} student
 * @param {string} current
 */
export function personNumbered(store, student, current) {
  if (store.value("person", current).student === student) return current;
  const [known] = store.list("person").find(([, person]) => person.student === student) ?? [];
  const person = known ?? (store.value("person", current).student ? newPerson(store) : current);
  store.update("person", person, { student });
  return person;
}
