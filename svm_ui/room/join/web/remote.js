// The teacher's own phone. It steers, and shows the notes, the next stop, and the results before the class sees them.

import { Pane } from "../../../canvas/web/pane.js";
import { button, rebuilt } from "../../../canvas/web/ui/controls.js";
import { el, setAttribute } from "../../../canvas/web/ui/dom.js";
import { countBars } from "../../web/bars.js";
import { pairingDigits } from "../../web/role.js";

/**
 * @param {Site} site
 * @param {RoomSetup} setup
 * @param {import("../../web/member.js").Member} member
 */
export function remoteScreen(site, setup, member) {
  const pane = new Pane(site, setup);
  const { t } = pane.words;
  const commands = /** @type {const} */ (["previous", "next", "reveal", "again", "pause", "roam"]);
  const buttons = commands.map((name) =>
    button(t(`remote.${name}`), () => member.steer(name), { primary: name === "next" }),
  );
  const pad = el("div", { class: "svm-pad" }, ...buttons);
  pane.watch(() => {
    const { showing, admission } = member;
    pad.hidden = !admission?.steers;
    for (const node of buttons.slice(2)) node.hidden = !admission?.preview?.present;
    for (const node of buttons.slice(2, 4)) node.disabled = !member.prompt;
    setAttribute(buttons[4], "aria-pressed", !!showing?.paused);
    setAttribute(buttons[5], "aria-pressed", !!showing?.roaming);
  });
  const content = () => {
    const preview = member.admission?.preview;
    if (!preview)
      return [el("p", {}, t("remote.digits")), el("b", { class: "svm-code" }, pairingDigits(member.id))];
    const { title, following, notes, present, rows } = preview;
    const said = Object.entries(notes ?? {}).filter(([, text]) => text);
    /** @type {(name: string, text: string) => HTMLElement} */
    const line = (name, text) => el("p", {}, el("b", {}, `${t(`remote.${name}`)} `), text);
    return [
      el("h2", {}, title),
      ...said.flatMap(([name, text]) => (name !== "live" || present ? line(name, text) : [])),
      following ? line("following", following) : el("p", {}, t("remote.last")),
      ...(present
        ? [el("p", { class: "svm-quiet" }, `${t("present", { count: present })}. ${t("remote.private")}`)]
        : []),
      ...(present ? rows : []).map(([label, count]) =>
        countBars(label, [{ count, of: Math.max(count, present) }]),
      ),
    ];
  };
  pane.root.append(
    el(
      "div",
      { class: "svm-stack svm-entry" },
      pad,
      rebuilt(pane, () => member.admission?.preview, content),
    ),
  );
  return pane;
}
