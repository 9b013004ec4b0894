// /join: a room's code, and then whatever the class is doing.

import { addressWith, followAddress, goTo, pageName, parameter } from "../../../canvas/web/address.js";
import { memberFor } from "../../web/member.js";
import { activityScreen } from "./activity.js";
import { codeScreen, noticeScreen, numberScreen } from "./forms.js";
import { remoteScreen } from "./remote.js";
import { slideScreen } from "./slide.js";
import { lessonFor, stepScreen } from "./step.js";

/** @typedef {import("../../web/member.js").Member} Member */

/**
 * The screen that is due: a name that changes only when it must be built anew, and how to build it.
 * @param {Site} site
 * @param {RoomSetup} setup
 * @param {Member | null} member
 * @param {() => void} reopen
 * @returns {[string, () => Pane | Promise<() => Pane>]}
 */
function due(site, setup, member, reopen) {
  if (!member) return ["code", () => codeScreen(site, setup)];
  const { showing, prompt, saved } = member;
  /** @type {(name: string) => [string, () => Pane]} */
  const notice = (name) => [name, () => noticeScreen(site, setup, member, name)];
  if (!showing) return notice(saved.remote && member.status === "locked" ? "unpaired" : member.status);
  if (showing.ended) return notice("ended");
  if (saved.remote) return ["remote", () => remoteScreen(site, setup, member)];
  if (member.needsNumber) return ["number", () => numberScreen(site, setup, member)];
  if (prompt?.kind === "point" || prompt?.kind === "tune") {
    const { kind, topic } = prompt;
    return [topic, () => activityScreen(site, setup, member, kind)];
  }
  if (!showing.part) return notice("in");
  if (showing.page === "slide")
    return [JSON.stringify([showing.part, showing.wording]), () => slideScreen(site, setup, member, showing)];
  return [`${showing.page} ${showing.part}`, () => stepScreen(site, setup, member, showing, reopen)];
}

/** @type {LoadPage<RoomSetup>} */
export default async (site, setup) => () => {
  /** @type {Pane | undefined} */
  let pane;
  /** @type {Member | null} */
  let member = null;
  let shown = "";
  const follow = async () => {
    if (member?.gone) {
      member = null;
      goTo(addressWith({ room: null, part: null }), { replace: true });
    }
    if (pageName() !== "join") return;
    const room = parameter("room") ?? "";
    const wanted = /^[0-9a-f]{64}$/.test(room) ? { room, remote: parameter("part") === "remote" } : undefined;
    // The member that another room's link replaces must not be taken for a student who has left.
    member?.listeners.delete(follow);
    member = null;
    member = memberFor(site.base, wanted);
    member?.listeners.add(follow);
    const [screen, build] = due(site, setup, member, () => {
      shown = "";
      follow();
    });
    const name = `${member?.saved.token} ${screen}`;
    if (name === shown) return pane?.redraw();
    shown = name;
    const before = pane;
    const made = build();
    if (made instanceof Promise) {
      const open = await made;
      if (shown !== name) return;
      pane?.destroy();
      pane = open();
    } else {
      before?.destroy();
      pane = made;
    }
    pane.redraw();
    site.parent.closest("[data-testid=stMain]")?.scrollTo(0, 0);
    if (member?.showing?.upcoming) lessonFor(site, setup, member.showing.upcoming);
  };
  const stop = followAddress(() => queueMicrotask(follow));
  return {
    restyle: () => pane?.restyle(),
    destroy() {
      stop();
      shown = "";
      member?.listeners.delete(follow);
      pane?.destroy();
    },
  };
};
