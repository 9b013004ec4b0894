// The route's buttons for a live class: opening a room, and the way back to those that this browser keeps.

import { linkTo } from "../../canvas/web/address.js";
import { button, rebuilt } from "../../canvas/web/ui/controls.js";
import { el, setText } from "../../canvas/web/ui/dom.js";
import { hadStudents, newRoom, savedRooms } from "../../room/web/saved.js";

/**
 * @param {Pane} pane
 * @param {() => Pick<SavedRoom, "route" | "own">} plan
 * @param {(path: string) => void} project Loads a page on the projector.
 */
export function roomButtons(pane, plan, project) {
  const { t, locale } = pane.words;
  const error = el("p", { class: "svm-error", role: "alert" });
  let opening = false;
  /** @param {boolean} rehearsal */
  const start = (rehearsal) => async () => {
    const [last] = savedRooms();
    const inUse = last && !last.showing.ended && hadStudents(last);
    if (opening || (inUse && !confirm(t("guide.replace", { code: last.code })))) return;
    opening = true;
    const opened = await newRoom(pane.site.base, { ...plan(), rehearsal });
    opening = false;
    setText(error, opened ? "" : t("guide.no_storage"));
    if (opened) project("teach?part=room");
  };
  const open = button(t("guide.room"), start(false), { primary: true });
  open.dataset.testid = "svm-room-open";

  const resume = button("", () => project("teach?part=room"));
  pane.watch(() => {
    const [last] = savedRooms();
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
  return { open, rehearse: button(t("guide.rehearse"), start(true)), resume, error, earlier };
}
