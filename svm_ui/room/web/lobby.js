// The joining screen, and after the class its summary.

import { linkTo, parameter } from "../../canvas/web/address.js";
import { Pane } from "../../canvas/web/pane.js";
import { store } from "../../canvas/web/store/index.js";
import { button, readout, rebuilt, row } from "../../canvas/web/ui/controls.js";
import { el, setText } from "../../canvas/web/ui/dom.js";
import { chooseRoute, Walk } from "../../course/web/walk.js";
import { settings } from "./controls.js";
import { hostFor } from "./host.js";
import { headCount, invitation, troubleOf } from "./invitation.js";
import { role, takeRole } from "./role.js";
import { savedRooms, savedRounds } from "./saved.js";
import { summary } from "./summary.js";

/**
 * @param {RoomPane} pane
 * @param {import("./host.js").RoomHost} host
 */
function joining(pane, host) {
  const { t } = pane.words;
  const { room } = host;
  const { qr, code, address, network } = invitation(pane, host);
  const walk = new Walk(pane.site.base, pane.setup.stops);
  const start = button("", () => walk.go(room.showing.page ? 0 : 1), { primary: true });
  start.dataset.testid = "svm-next";
  pane.watch(() => setText(start, t(room.showing.page ? "lobby.back" : "lobby.start")));
  return el(
    "div",
    { class: "svm-lobby" },
    qr,
    el(
      "div",
      { class: "svm-stack" },
      readout(pane, () => troubleOf(host), "svm-message svm-warning"),
      readout(pane, () => (room.rehearsal ? t("rehearsal.long") : ""), "svm-message"),
      el("p", {}, `${t("lobby.scan")} `, address, ` ${t("lobby.type")}`),
      code,
      el("div", { class: "svm-row svm-lead" }, headCount(pane, host), start),
      network,
      ...settings(pane, host),
    ),
  );
}

/**
 * @param {Site} site
 * @param {RoomSetup} setup
 */
export function lobby(site, setup) {
  const pane = new Pane(site, setup);
  const { t } = pane.words;
  const [latest, ...earlier] = savedRooms();
  /** @type {(name: string) => HTMLElement[]} */
  const notice = (name) => [el("p", {}, t(name)), row(linkTo(site.base, "teach", t("lobby.guide")))];
  const named = parameter("room");
  if (named !== null && named !== String(latest?.opened)) {
    const room = earlier.find(({ opened }) => String(opened) === named);
    const content = room ? summary(pane, { room, rounds: savedRounds(room) }) : notice("lobby.erased");
    pane.root.append(el("div", { class: "svm-stack" }, ...content));
    return pane;
  }
  // Opening this page in a new tab takes the room over, where it was.
  if (latest && role() !== "host") {
    const { page, part } = latest.showing;
    const own = latest.showing.problem && latest.own?.id;
    chooseRoute(latest, own || (part ? `${page}.${part}` : page));
  }
  const host = hostFor(site.base, setup);
  if (!host) {
    pane.root.append(...notice(store.unsaved ? "lobby.unsaved" : "lobby.none"));
    return pane;
  }
  takeRole("host", String(host.room.opened));
  const redraw = () => pane.redraw();
  host.listeners.add(redraw);
  pane.onDestroy(() => host.listeners.delete(redraw));
  const [before, after] = [[joining(pane, host)], summary(pane, host)];
  const state = () => (host.closed ? "elsewhere" : host.room.showing.ended);
  const content = () => (host.closed ? notice("lobby.elsewhere") : state() ? after : before);
  pane.root.append(rebuilt(pane, state, content));
  return pane;
}
