// The route's buttons for a live class: opening a room, and the way back to those that this browser keeps.

import { addressWith, linkTo, pageAddress } from "../../canvas/web/address.js";
import { button, rebuilt } from "../../canvas/web/ui/controls.js";
import { el, setText } from "../../canvas/web/ui/dom.js";
import { hadStudents, newRoom, savedRooms } from "../../room/web/saved.js";

/** @type {(pane: Pane, path: string) => void} A new load, because Streamlit reads its own switches from the address only then. */
export const project = ({ site }, path) =>
  location.assign(addressWith({ projector: "true" }, pageAddress(site.base, path)));

/**
 * @param {Pane} pane
 * @param {Plan} plan
 */
export function roomButtons(pane, plan) {
  const { t, locale } = pane.words;
  const error = el("p", { class: "svm-error", role: "alert" });
  let opening = false;
  /** @param {boolean} rehearsal */
  const start = (rehearsal) => async () => {
    const [last] = savedRooms();
    const inUse = last && !last.showing.ended && hadStudents(last);
    if (opening || (inUse && !confirm(t("guide.replace", { code: last.code })))) return;
    opening = true;
    const opened = await newRoom(pane.site.base, { ...plan.presented, rehearsal });
    opening = false;
    setText(error, opened ? "" : t("guide.no_storage"));
    if (opened) project(pane, "teach?part=room");
  };
  const open = button(t("guide.room"), start(false));
  const rehearse = button(t("guide.rehearse"), start(true));
  open.dataset.testid = "svm-room-open";

  const resume = button("", () => project(pane, "teach?part=room"));
  pane.watch(() => {
    const [last] = savedRooms();
    open.disabled = rehearse.disabled = !plan.outline.stops.length;
    resume.hidden = !last?.code;
    if (last) setText(resume, t(last.showing.ended ? "guide.summary" : "guide.resume", { code: last.code }));
  });

  const earlierRooms = () =>
    savedRooms()
      .slice(1)
      .map(({ opened, code }) => ({ opened, code }));
  const links = () =>
    earlierRooms().map(({ opened, code }) => {
      const when = new Date(opened).toLocaleString(locale.tag, { dateStyle: "medium", timeStyle: "short" });
      const link = linkTo(pane.site.base, `teach?part=room&room=${opened}`, t("guide.summary", { code }));
      return el("p", {}, link, opened ? el("span", { class: "svm-quiet" }, ` · ${when}`) : "");
    });
  const earlier = el(
    "details",
    {},
    el("summary", {}, t("guide.earlier")),
    rebuilt(pane, earlierRooms, links),
  );
  pane.watch(() => earlier.toggleAttribute("hidden", !earlierRooms().length));
  return { open, rehearse, resume, error, earlier };
}
