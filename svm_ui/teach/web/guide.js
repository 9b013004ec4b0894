// A route through the course, with its timings and what to ask. The address holds it, so a link keeps it.

import {
  addressWith,
  followAddress,
  goTo,
  linkTo,
  pageAddress,
  parameter,
} from "../../canvas/web/address.js";
import { linkBox, linkKeeper } from "../../canvas/web/panels/link.js";
import { button, choice, readout, row } from "../../canvas/web/ui/controls.js";
import { el } from "../../canvas/web/ui/dom.js";
import { describe } from "../../course/web/bar.js";
import { readRoute, writeRoute } from "../../course/web/route.js";
import { chooseRoute, pathOf } from "../../course/web/walk.js";
import { roomButtons } from "./rooms.js";

/**
 * @typedef {object} Guide
 * @property {Stop[]} stops
 * @property {Record<string, string>} pages The title of each.
 * @property {Record<string, {ask: string, expect: string}>} advice
 * @property {Record<string, string[]>} routes
 * @typedef {PageSetup & Guide} GuideSetup
 * @typedef {import("../../canvas/web/pane.js").Pane<GuideSetup>} GuidePane
 */

/** @type {(stops: Stop[]) => number} */
const minutesOf = (stops) => stops.reduce((sum, { minutes }) => sum + minutes, 0);

const OWN_MINUTES = 10;

/** @type {(pane: GuidePane) => Stop | null} The teacher's own activity, if the address has one. */
function ownStop({ words: { t } }) {
  const set = parameter("activity");
  const stop = { id: "activity", page: "exercises", part: "", title: t("guide.own"), minutes: OWN_MINUTES };
  return set && /^[\w-]+$/.test(set) ? { ...stop, goals: [], optional: false, response: "", set } : null;
}

/** @type {(route: Stop[]) => void} Back undoes it. */
const keepRoute = (route) =>
  goTo(
    addressWith({
      route: writeRoute(route.map(({ id }) => id)),
      activity: route.find(({ set }) => set)?.set ?? null,
    }),
  );

/**
 * @param {GuidePane} pane
 * @param {Stop[]} route
 * @param {number} k
 */
function stopCard(pane, route, k) {
  const { t } = pane.words;
  const { pages, advice } = pane.setup;
  const stop = route[k];
  /** @type {(name: string, place: number | null) => HTMLElement} */
  const mover = (name, place) => {
    const others = route.filter((other) => other !== stop);
    const moved = place === null ? others : [...others.slice(0, place), stop, ...others.slice(place)];
    const node = button(t(`guide.${name}`), () => keepRoute(moved), { icon: name, bare: true });
    node.dataset.focus = `${name} ${place === null ? k : stop.id}`;
    node.toggleAttribute("disabled", place === -1 || place === route.length);
    return node;
  };
  const began = minutesOf(route.slice(0, k));
  const name = describe(pane, stop, false);
  return el(
    "li",
    { "data-stop": stop.id },
    el("span", { class: "svm-clock" }, `${began}–${t("course.minutes", { minutes: began + stop.minutes })}`),
    el("b", {}, linkTo(pane.site.base, pathOf(stop), stop.part ? `${pages[stop.page]}: ${name}` : name)),
    row(mover("up", k - 1), mover("down", k + 1), mover("clear", null)),
    .../** @type {const} */ (["ask", "expect"]).map((key) =>
      el(
        "p",
        {},
        el("span", { class: "svm-quiet" }, `${t(`guide.${key}`)} `),
        advice[stop.id]?.[key] ?? t(`guide.own_${key}`),
      ),
    ),
    ...(pane.words.has(`live.${stop.response}`)
      ? [el("p", {}, el("b", { class: "svm-good" }, `${t("guide.live")} `), t(`live.${stop.response}`))]
      : []),
  );
}

/**
 * @param {GuidePane} pane
 * @param {Stop[]} route
 */
function adder({ words: { t }, setup: { stops, pages } }, route) {
  const left = stops.filter((stop) => !route.includes(stop));
  const groups = Object.entries(pages).flatMap(([page, label]) => {
    const own = left
      .filter((stop) => stop.page === page)
      .map(({ id, title }) => el("option", { value: id }, title));
    return own.length ? el("optgroup", { label }, ...own) : [];
  });
  const menu = el("select", { "aria-label": t("guide.add"), "data-focus": "add", disabled: !left.length });
  menu.append(el("option", { value: "", hidden: true }, t("guide.add")), ...groups);
  menu.onchange = () => {
    const added = stops.findIndex(({ id }) => id === menu.value);
    // After the last stop that comes before it in the course.
    const place = route.findLastIndex((stop) => !stop.set && stops.indexOf(stop) < added) + 1;
    keepRoute([...route.slice(0, place), stops[added], ...route.slice(place)]);
  };
  return menu;
}

/** @param {GuidePane} pane */
export function guide(pane) {
  const { t } = pane.words;
  const { stops, lang } = pane.setup;
  const known = stops.map(({ id }) => id);
  const ready = new Map([...Object.entries(pane.setup.routes), ["all", known]]);
  const [first] = ready.keys();
  const code = () => parameter("route") ?? first;
  const named = () =>
    ready.get(code()) ?? readRoute(code(), [...known, ...(ownStop(pane) ? ["activity"] : [])]);
  const route = () => {
    const own = ownStop(pane);
    const ids = new Set([...(named() ?? ready.get(first) ?? []), ...(own ? [own.id] : [])]);
    return [...ids].flatMap((id) => stops[known.indexOf(id)] ?? own ?? []);
  };

  const list = el("div", { class: "svm-stack" });
  const { pathname } = location;
  const follow = () => {
    if (location.pathname !== pathname) return;
    const [now, { activeElement }] = [route(), document];
    const focus = activeElement instanceof HTMLElement && activeElement.dataset.focus;
    const cards = now.map((_, k) => stopCard(pane, now, k));
    list.replaceChildren(el("ol", { class: "svm-route" }, ...cards), row(adder(pane, now)));
    /** @type {HTMLElement | null} */ (list.querySelector(`[data-focus="${focus}"]`))?.focus({
      preventScroll: true,
    });
    pane.redraw();
  };
  pane.onDestroy(followAddress(follow));

  const options = [...ready.keys()].map((value) => ({
    value,
    html: value === "all" ? t("guide.all") : t("course.minutes", { minutes: value }),
  }));
  const picker = choice(pane, t("guide.routes"), options, code, (route) => goTo(addressWith({ route })));
  const plan = () => ({ route: route().map(({ id }) => id), own: ownStop(pane) });
  /** @type {(path: string) => void} A new load, because Streamlit reads its own switches from the address only then. */
  const project = (path) =>
    location.assign(addressWith({ projector: "true" }, pageAddress(pane.site.base, path)));
  const rooms = roomButtons(pane, plan, project);
  const begin = () => {
    chooseRoute(plan().route, plan().own);
    project(pathOf(route()[0]));
  };
  const present = button(t("guide.present"), begin, { icon: "play" });
  const starts = [rooms.open, present, rooms.rehearse];
  pane.watch(() => {
    for (const start of starts) start.disabled = !route().length;
  });
  const box = linkBox(pane, t("guide.link"), el("p", { class: "svm-quiet" }, t("guide.link_note")));
  const keeping = el("details", {}, el("summary", {}, t("guide.keep")), box.node);
  keeping.ontoggle = () => pane.redraw();
  linkKeeper(pane, box, () => {
    const activity = ownStop(pane)?.set;
    return keeping.open ? { route: named() ? code() : first, lang, ...(activity && { activity }) } : null;
  });
  const total = () => t("guide.total", { count: route().length, minutes: minutesOf(route()) });
  return el(
    "div",
    { class: "svm-stack svm-plan" },
    readout(pane, () => (named() ? "" : t("guide.damaged")), "svm-message svm-warning"),
    row(picker, readout(pane, total, "svm-quiet")),
    row(...starts, rooms.resume),
    rooms.error,
    readout(pane, () => t("guide.how")),
    keeping,
    rooms.earlier,
    list,
  );
}
