// The address that others must open. On the teacher's own laptop that is never "localhost".

import { Channel } from "../channel.js";
import { field } from "../ui/controls.js";
import { el, setText } from "../ui/dom.js";

const LOCAL = /^(localhost|127(\.\d+){3}|\[::1\])$/;
// The teacher may switch the hotspot on while looking at the link.
const LOOK_AGAIN_MS = 5000;

/** The teacher's pick among several addresses. It outlives a switch of page or language. */
let picked = "";

/** @type {(base: string, page: string, host?: string) => string} */
function publicAddress(base, page, host = location.hostname) {
  const url = Object.assign(new URL(location.origin), { hostname: host });
  // Community Cloud shows the app in a frame under /~/+/.
  return url.origin + new URL(".", base).pathname.replace("/~/+", "") + page.replace("playground", "");
}

/** @type {(addresses: string[] | null) => string | undefined} */
const chosen = (addresses) => (addresses?.includes(picked) ? picked : addresses?.[0]);

/** @type {(site: Site, page: string) => Promise<string>} For a link that has no box of its own. */
export async function homeAddress({ base }, page) {
  const found = LOCAL.test(location.hostname) ? await new Channel(base, () => {}).ask("addresses", {}) : null;
  return publicAddress(base, page, chosen(found?.addresses ?? null));
}

/** @param {Pane} pane */
export function reach(pane) {
  const { t } = pane.words;
  const local = LOCAL.test(location.hostname);
  /** @type {string[] | null} */
  let addresses = local ? null : [];
  const menu = el("select");
  menu.onchange = () => {
    picked = menu.value;
    pane.redraw();
  };
  const [choice, note] = [field(t("link.network"), menu), el("p", { class: "svm-quiet" })];
  const node = el("div", { class: "svm-stack", hidden: !local }, choice, note);
  choice.hidden = true;

  let due = local;
  let timer = 0;
  pane.onDestroy(() => clearTimeout(timer));
  const look = async () => {
    due = false;
    const found = (await pane.ask("addresses", {})).addresses ?? [];
    if (String(found) !== String(addresses))
      menu.replaceChildren(...found.map((one) => el("option", {}, one)));
    addresses = found;
    menu.value = chosen(addresses) ?? "";
    choice.hidden = found.length < 2;
    setText(note, t(found.length ? "link.same_network" : "link.local"));
    timer = setTimeout(() => {
      due = true;
      pane.redraw();
    }, LOOK_AGAIN_MS);
  };
  return {
    node,
    choice,
    /** That of the page that the pane is for. Call it in each frame, as it is null until the addresses are known. */
    address() {
      if (due) look();
      return addresses && publicAddress(pane.site.base, pane.setup.page, chosen(addresses));
    },
  };
}
