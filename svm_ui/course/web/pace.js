// The corner of a projector: the stop's number, whether the class is ahead or behind, and the way to the next stop.

import { isPresenting, pageName } from "../../canvas/web/address.js";
import { store } from "../../canvas/web/store/index.js";
import { el, setHtml, setText } from "../../canvas/web/ui/dom.js";
import { icon } from "../../canvas/web/ui/icons.js";
import { planned } from "./lecture.js";

const MINUTE_MS = 60_000;
// A clock that is further behind than this was started in another class.
const MOST_MINUTES = 120;

/**
 * @param {number[]} minutes Of each stop.
 * @param {number} index
 * @param {number} elapsed In minutes.
 * @returns {number} The whole minutes before the stop is due to start, or, negative, since it was due to end.
 */
function lead(minutes, index, elapsed) {
  const start = minutes.slice(0, index).reduce((sum, one) => sum + one, 0);
  return Math.trunc(Math.max(start - elapsed, Math.min(0, start + minutes[index] - elapsed))) + 0;
}

/**
 * Such as "7/18 · 3 min behind". The clock starts as if the first stop that it sees had been reached on time.
 * @param {import("./walk.js").Walk} walk
 * @param {OtherStops} others
 * @param {Record<string, string>} words
 */
function paceOf(walk, others, words) {
  const [{ stops }, { index }] = [walk, walk.place];
  if (index < 0) return "";
  const minutes = stops.map((stop) => planned(stop, others).minutes);
  const now = () => lead(minutes, index, (Date.now() - store.value("route").began) / MINUTE_MS);
  if (now() < -MOST_MINUTES)
    store.update("route", "", { began: Date.now() - lead(minutes, index, 0) * MINUTE_MS });
  const pace = words[now() > 0 ? "ahead" : now() < 0 ? "behind" : "on_time"];
  return `${index + 1}/${stops.length} · ${pace.replace("<<minutes>>", String(Math.abs(now())))}`;
}

/**
 * @param {import("./walk.js").Walk} walk
 * @param {OtherStops} others
 * @param {Record<string, string>} words
 */
export function paceCorner(walk, others, words) {
  const clock = el("button", { type: "button", title: words.restart, "data-testid": "svm-pace" });
  const next = el("button", { type: "button", title: words.next, "aria-label": words.next });
  const node = el("nav", { class: "svm-pace" }, clock, setHtml(next, icon("onward")));
  const update = () => {
    node.hidden = !isPresenting() || !(walk.here || pageName() === "playground");
    if (node.hidden) return next.removeAttribute("data-testid");
    setText(clock, paceOf(walk, others, words));
    next.dataset.testid = "svm-next";
    next.disabled = !walk.neighbour(1);
  };
  clock.onclick = () => {
    store.update("route", "", { began: 0 });
    update();
  };
  next.onclick = () => walk.go(1);
  const timer = setInterval(update, MINUTE_MS / 6);
  return { node, update, stop: () => clearInterval(timer) };
}
