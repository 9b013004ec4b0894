// The foot of every page: the way back and on, and the button that clears this browser for the next student.

import {
  addressWith,
  followAddress,
  goTo,
  isPresenting,
  parameter,
  parameterOnArrival,
} from "../../canvas/web/address.js";
import { forgetEverything, store } from "../../canvas/web/store/index.js";
import { el } from "../../canvas/web/ui/dom.js";
import { backupControls } from "./backup.js";
import { listenToClicker } from "./clicker.js";
import { arrival, showNotices } from "./notices.js";
import { paceCorner } from "./pace.js";
import { Walk } from "./walk.js";

/** @typedef {Record<"words" | "backup" | "notices" | "pace", Record<string, string>> & {lang: string, languages: string[], stops: Stop[], others: OtherStops}} Data */

/** @type {WeakMap<HTMLElement, {words: string, stop: () => void}>} */
const mounts = new WeakMap();

/** @typedef {(way: 1 | -1) => {title: string, go: () => void} | undefined} Inner */
/** @type {Inner | undefined} */
let inner;
let showWays = () => {};

/**
 * For a page that is one stop of the course but has steps of its own, which come first.
 * @param {Pane} pane
 * @param {Inner} step
 */
export function takeFoot(pane, step) {
  inner = step;
  showWays();
  pane.onDestroy(() => {
    if (inner !== step) return;
    inner = undefined;
    showWays();
  });
}

/** @param {Data["words"]} words */
function forgetButton(words) {
  const [yes, no] = [words.yes, words.no].map((label) => el("button", { type: "button" }, label));
  const node = el("details", {}, el("summary", {}, words.offer), el("p", {}, words.warning), yes, no);
  yes.onclick = forgetEverything;
  no.onclick = () => node.removeAttribute("open");
  return node;
}

/**
 * @param {Walk} walk
 * @param {Data["words"]} words
 */
function ways(walk, words) {
  const { here } = walk;
  if (!here || here.page === "slide" || isPresenting()) return [];
  return /** @type {const} */ ([-1, 1]).map((way) => {
    const [own, stop] = [inner?.(way), walk.neighbour(way)];
    const title = (own ?? stop)?.title ?? words.map;
    const lead = !own && stop?.further && !here.further ? words.further : words.next;
    const node = el("button", { type: "button" }, way < 0 ? `←\u00a0${title}` : `${lead} ${title}\u00a0→`);
    // A lesson has its Next in the bar of steps.
    if (way > 0 && !here.part) node.dataset.testid = "svm-next";
    node.onclick = own?.go ?? (() => walk.go(way));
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
  const { words, backup, notices, stops } = data;
  keepLanguage(data);
  showNotices(notices);
  if (mounts.get(parentElement)?.words !== words.offer) {
    mounts.get(parentElement)?.stop();
    const [walk, onward] = [new Walk(base, stops), el("nav", { class: "svm-onward" })];
    listenToClicker(walk);
    showWays = () => onward.replaceChildren(...ways(walk, words));
    if (parameter("deck") === "true") import("./deck.js").then(({ passKeysToDeck }) => passKeysToDeck());
    const pace = paceCorner(walk, data.others, data.pace);
    const keeping = el("details", {}, el("summary", {}, backup.offer), ...backupControls(backup));
    parentElement.replaceChildren(pace.node, onward, keeping, forgetButton(words));
    let loadedOn = arrival === "loaded" ? walk.here?.id : null;
    const unfollow = followAddress(() => {
      // The page that a file was loaded on must not take the place that the file brought.
      if (walk.here?.id !== loadedOn) {
        loadedOn = null;
        walk.remember();
      }
      showWays();
      pace.update();
    });
    const stop = () => {
      unfollow();
      pace.stop();
    };
    mounts.set(parentElement, { words: words.offer, stop });
  }
  return () => {
    mounts.get(parentElement)?.stop();
    mounts.delete(parentElement);
  };
}
