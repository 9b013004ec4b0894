// The foot of every page: the way back and on, where the page has none of its own, and what every page needs.

import {
  addressWith,
  followAddress,
  goTo,
  isPresenting,
  parameter,
  parameterOnArrival,
} from "../../canvas/web/address.js";
import { store } from "../../canvas/web/store/index.js";
import { el } from "../../canvas/web/ui/dom.js";
import { listenToClicker } from "./clicker.js";
import { arrival, showNotices } from "./notices.js";
import { paceCorner } from "./pace.js";
import { Walk } from "./walk.js";

/** @typedef {Record<"words" | "notices" | "pace", Record<string, string>> & {lang: string, languages: string[], stops: Stop[], others: OtherStops}} Data */

/** @type {WeakMap<HTMLElement, {words: string, stop: () => void}>} */
const mounts = new WeakMap();

/**
 * @param {Walk} walk
 * @param {Data["words"]} words
 */
function ways(walk, words) {
  const { here } = walk;
  // A page of steps has its own Next, and homework is not a part of the course.
  if (here?.page !== "exercises" || parameter("part") === "set" || isPresenting()) return [];
  return /** @type {const} */ ([-1, 1]).map((way) => {
    const stop = walk.neighbour(way);
    const title = stop?.title ?? words.map;
    const node = el(
      "button",
      { type: "button" },
      way < 0 ? `←\u00a0${title}` : `${words.further} ${title}\u00a0→`,
    );
    if (way > 0) node.dataset.testid = "svm-next";
    node.onclick = () => walk.go(way);
    return node;
  });
}

/** The language of the last render. */
let spoken = "";

/**
 * The language that a link named or the switch chose is the one that the next visit opens in.
 * @param {Data} data
 */
function keepLanguage({ lang, languages }) {
  const [first, kept] = [!spoken, store.value("language").lang];
  const chosen = first ? parameterOnArrival("lang") !== null && arrival !== "cleared" : lang !== spoken;
  spoken = lang;
  if (chosen) store.update("language", "", { lang });
  else if (first && kept !== lang && languages.includes(kept))
    goTo(addressWith({ lang: kept }), { replace: true });
}

/**
 * @param {{data: Data, parentElement: HTMLElement}} host
 * @param {string} base
 */
export function render({ data, parentElement }, base) {
  const { words, notices, stops } = data;
  keepLanguage(data);
  showNotices(notices);
  if (mounts.get(parentElement)?.words !== words.map) {
    mounts.get(parentElement)?.stop();
    const [walk, onward] = [new Walk(base, stops), el("nav", { class: "svm-onward" })];
    listenToClicker(walk);
    if (parameter("deck") === "true") import("./deck.js").then(({ passKeysToDeck }) => passKeysToDeck());
    const pace = paceCorner(walk, data.others, data.pace);
    parentElement.replaceChildren(pace.node, onward);
    const unfollow = followAddress(() => {
      walk.remember();
      onward.replaceChildren(...ways(walk, words));
      pace.update();
    });
    const stop = () => {
      unfollow();
      pace.stop();
    };
    mounts.set(parentElement, { words: words.map, stop });
  }
  return () => {
    mounts.get(parentElement)?.stop();
    mounts.delete(parentElement);
  };
}
