// The foot of a student's screen in a room: whether the answer arrived, a call for help, and the way out.

import { followAddress } from "../../canvas/web/address.js";
import { Pane } from "../../canvas/web/pane.js";
import { button } from "../../canvas/web/ui/controls.js";
import { el, setAttribute, setText } from "../../canvas/web/ui/dom.js";
import { memberFor } from "./member.js";

/** @type {(member: import("./member.js").Member) => string} */
export const uncountedLabel = ({ uncounted, prompt }) =>
  `uncounted.${uncounted?.why}${uncounted?.key === prompt?.key ? "" : "_earlier"}`;

/**
 * @param {RoomPane} pane
 * @param {import("./member.js").Member} member
 */
function standing({ words: { t, num, percent } }, member) {
  const { prompt, response, results, showing } = member;
  if (member.waiting) {
    const atStake = response && response.type !== "goal" && prompt?.state === "open" && !member.delivered;
    return t(atStake ? "strip.unsent" : "strip.waiting");
  }
  if (member.trouble) return t(member.trouble === "too_big" ? "strip.too_big" : "strip.refused");
  if (member.uncounted) return t(uncountedLabel(member));
  if (showing?.roaming) return t("strip.roaming");
  if (prompt?.kind === "line" && results) {
    const [width, place, share] = results;
    if (!width) return t("strip.no_street");
    const facts = [
      t("strip.width", { width: num(width, 3) }),
      place && t("lines.place", { place }),
      share && t("strip.share", { share: percent(share) }),
    ];
    return facts.filter(Boolean).join(" · ");
  }
  // A point that is carried over from the last round needs nothing more.
  const idle = prompt?.kind === "goal" || (prompt?.state === "open" && results && !response);
  if (!prompt || idle) return t("strip.room", { code: member.admission?.code ?? "" });
  if (prompt.state !== "open") return t("strip.closed");
  return t(
    !response
      ? `strip.ask_${showing?.problem ? "typed" : prompt.kind}`
      : member.delivered
        ? "strip.sent"
        : "strip.sending",
  );
}

/**
 * @param {Site} site
 * @param {RoomSetup} setup
 * @returns {Page | undefined}
 */
export default function strip(site, setup) {
  const pane = new Pane(site, setup);
  const { t } = pane.words;
  const current = () => memberFor(site.base);
  pane.root.removeAttribute("data-testid");
  pane.root.classList.add("svm-strip");
  const status = el("span", { role: "status", "data-testid": "svm-room-status" });
  const stuck = button(t("strip.stuck"), () =>
    current()?.answering.stick(stuck.getAttribute("aria-pressed") !== "true"),
  );
  const back = button(t("strip.back"), () => current()?.rejoin(), { primary: true });
  const leave = button(t("strip.leave"), () => confirm(t("strip.sure")) && current()?.leave());
  const cover = el("div", { class: "svm-paused", role: "status", hidden: true }, t("strip.paused"));
  pane.root.append(cover, el("div", { class: "svm-row" }, status, stuck, back, leave));
  const { style } = document.documentElement;
  const size = new ResizeObserver(() => style.setProperty("--svm-strip", `${pane.root.offsetHeight}px`));
  size.observe(pane.root);
  pane.onDestroy(() => {
    size.disconnect();
    style.removeProperty("--svm-strip");
  });
  /** @type {ReturnType<typeof current>} */
  let following = null;
  const redraw = () => pane.redraw();
  pane.onDestroy(followAddress(redraw));
  pane.watch(() => {
    const member = current();
    pane.root.hidden = !member?.showing || member.showing.ended;
    following = member;
    member?.listeners.add(redraw);
    cover.hidden = !member?.paused;
    if (!member?.showing) return;
    const { showing, prompt, response } = member;
    setText(status, standing(pane, member));
    stuck.hidden = prompt?.kind !== "goal" || response?.type !== "goal" || response.done || showing.roaming;
    setAttribute(stuck, "aria-pressed", response?.type === "goal" && response.stuck);
    back.hidden = showing.roaming || member.withTheClass;
    status.classList.toggle("svm-bad", !member.waiting && !!(member.trouble || member.uncounted));
  });
  pane.onDestroy(() => following?.listeners.delete(redraw));
  return pane;
}
