// The corner of the teacher's screen: the code, the count, and the room's controls. It also opens the results.

import { followAddress, goTo, pageAddress, pageName, parameter } from "../../canvas/web/address.js";
import { Pane } from "../../canvas/web/pane.js";
import { button, readout, toggle } from "../../canvas/web/ui/controls.js";
import { el, setText } from "../../canvas/web/ui/dom.js";
import { live } from "../../course/web/live.js";
import { settings } from "./controls.js";
import { hostFor } from "./host.js";
import { headCount, invitation, troubleOf } from "./invitation.js";
import { results } from "./results.js";
import { roleId, takeRole } from "./role.js";

/**
 * @param {RoomPane} pane
 * @param {import("./host.js").RoomHost} host
 */
function menu(pane, host) {
  const { t } = pane.words;
  const { showing } = host.room;
  /** @type {(label: string, act: () => void, offered: () => unknown) => HTMLElement} */
  const action = (label, act, offered) => {
    const item = button(t(label), () => {
      node.open = false;
      act();
    });
    pane.watch(() => item.toggleAttribute("hidden", !offered()));
    return item;
  };
  const items = el(
    "div",
    { class: "svm-stack" },
    action(
      "control.reveal",
      () => host.show(1),
      () => host.round && !host.room.stage,
    ),
    action(
      "control.activity",
      () => host.begin(),
      () => host.activity && !host.room.activity,
    ),
    action(
      "control.send",
      () => host.sendScene(),
      () => live.now?.board.setup.endpoint && !showing.problem,
    ),
    action(
      "control.lobby",
      () => goTo(pageAddress(pane.site.base, "teach?part=room")),
      () => true,
    ),
    toggle(
      pane,
      t("control.pause"),
      () => showing.paused,
      (paused) => host.tell({ paused }),
    ),
    toggle(
      pane,
      t("control.roam"),
      () => showing.roaming,
      (roaming) => host.tell({ roaming }),
    ),
    ...settings(pane, host),
  );
  const node = el("details", { class: "svm-room-menu" }, el("summary", {}, t("control.menu")), items);
  const shut = (/** @type {Event} */ { type, target }) => {
    if (type === "close" || !(target instanceof Node && node.contains(target))) node.open = false;
  };
  // It covers part of the step, so it goes away at anything done elsewhere, and with its own dialog.
  for (const type of ["pointerdown", "svm-live", "close"]) {
    addEventListener(type, shut, { capture: true });
    pane.onDestroy(() => removeEventListener(type, shut, { capture: true }));
  }
  return node;
}

/**
 * @param {Site} site
 * @param {RoomSetup} setup
 * @returns {Page | undefined}
 */
export default function corner(site, setup) {
  const host = hostFor(site.base, setup, roleId("host"));
  if (!host) return void takeRole(null);
  const [own, screen] = [el("div"), el("div")];
  site.parent.replaceChildren(screen, own);
  const pane = new Pane({ ...site, parent: own }, setup);
  const { t } = pane.words;
  const { showing } = host.room;
  pane.root.removeAttribute("data-testid");
  pane.root.classList.add("svm-corner");
  const note = el("span");
  const { address, code } = invitation(pane, host);
  const parts = [address, code, headCount(pane, host), note, menu(pane, host)];
  const trouble = readout(pane, () => troubleOf(host), "svm-message svm-warning");

  /** @type {{key: string, board: Board} | null} */
  let open = null;
  const resized = new ResizeObserver(() => pane.redraw());
  resized.observe(document.documentElement);
  pane.onDestroy(() => resized.disconnect());
  pane.watch(() => {
    // The joining screen has all this, larger.
    const wanted = !showing.ended && !(pageName() === "teach" && parameter("part") === "room");
    if (wanted !== pane.root.hasChildNodes())
      pane.root.replaceChildren(...(wanted ? [...parts, trouble] : []));
    const { round, room } = host;
    const notes = [
      room.rehearsal && t("rehearsal.short"),
      round && round.kind !== "goal" && t("answered", { count: Object.keys(round.responses).length }),
      showing.paused && t("control.paused"),
      showing.roaming && t("control.roaming"),
    ];
    setText(note, notes.filter(Boolean).join(" · "));
    // Half an address is no use to a latecomer.
    address.hidden = false;
    address.hidden = address.scrollWidth > address.clientWidth;
    const key = round && room.stage !== null && live.now?.board.setup.page === showing.page ? round.key : "";
    if (key !== (open?.key ?? "")) {
      open?.board.destroy();
      open = round && key ? { key, board: results({ ...site, parent: screen }, host, round) } : null;
    }
    open?.board.redraw();
  });
  const redraw = () => pane.redraw();
  host.listeners.add(redraw);
  pane.onDestroy(followAddress(redraw));
  addEventListener("svm-live", redraw);
  return {
    restyle() {
      pane.restyle();
      open?.board.restyle();
    },
    destroy() {
      removeEventListener("svm-live", redraw);
      host.listeners.delete(redraw);
      open?.board.destroy();
      pane.destroy();
    },
  };
}
