// The one door to what this browser keeps. Only this folder knows storage, versions and migrations.

import { rootAddress } from "../address.js";
import { fileStore } from "./files.js";
import { Store } from "./records.js";

export const store = new Store(
  () => localStorage,
  () => sessionStorage,
);

const tab = () => sessionStorage;
/** What is done on slides. It lasts as long as the tab, so that a class never opens on last week's answers. */
export const slideStore = new Store(tab, tab, Date.now, "slides/");

const nowhere = () => {
  throw new Error("not stored");
};
/** For a step that is opened only to be drawn. */
export const scratchStore = () => new Store(nowhere, nowhere);

export const files = fileStore(() => store.outdated);

/**
 * Calls `hear` after each write in this tab.
 * @param {() => void} hear
 */
export function followWrites(hear) {
  addEventListener("svm-written", hear);
  return () => removeEventListener("svm-written", hear);
}

/**
 * Calls `hear` when another tab may have written.
 * @param {() => void} hear
 */
export function followOtherTabs(hear) {
  const types = ["storage", "pageshow"];
  for (const type of types) addEventListener(type, hear);
  return () => {
    for (const type of types) removeEventListener(type, hear);
  };
}

/**
 * Every part of the page is built anew from the store, and then says this.
 * @param {string} notice
 */
export function reloadSaying(notice) {
  store.put("arrival", "", { notice });
  location.reload();
}

/** The course map, since a lesson would count its own opening as the next student's work. */
const startAfresh = () => location.replace(rootAddress("learn"));

/** In this tab and every other. */
export async function forgetEverything() {
  store.clear("cleared");
  await files.clear();
  startAfresh();
}

// Each record that is removed is heard of, and the page must be left only once.
const stopFollowing = followOtherTabs(() => {
  if (!store.outdated) return;
  stopFollowing();
  startAfresh();
});

let asked = false;
store.onActivity = () => {
  dispatchEvent(new Event("svm-written"));
  // Firefox puts the question to the student, so it waits until they have done something.
  if (asked || navigator.userActivation?.hasBeenActive === false) return;
  asked = true;
  navigator.storage?.persist?.().catch(() => {});
};
