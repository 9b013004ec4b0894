// A small picture of a stop, drawn by the real renderer once it scrolls into sight.

import { el } from "../../canvas/web/ui/dom.js";
import { wordingOf } from "../../course/web/lecture.js";
import { bareStep, offScreen, thumbnailOf } from "../../course/web/portrait.js";
import { bareScene, fetchWritten } from "../../lecture/slide/web/own.js";

/** For the stops that have no plot. */
const SIGNS = { recap: "?", proof: "∴", slide: "¶", your_data: "▦", exercises: "✎" };

/** @type {Map<string, string>} */
const drawn = new Map();

/** @type {(pane: GuidePane, stop: Stop, code: string) => (site: Site) => Promise<Board>} */
const slideScene = (pane, stop, code) => async (site) => {
  const { scene } = await fetchWritten(site, {
    stop: stop.id,
    wording: { scene: code },
    lang: pane.setup.lang,
  });
  return bareScene(pane, scene ?? pane.setup.start)(site);
};

/** @type {(pane: GuidePane, plan: Plan, stop: Stop) => HTMLElement} */
export function thumbnail(pane, plan, stop) {
  const node = el("div", { class: "svm-thumbnail", "aria-hidden": "true" });
  const sign = Reflect.get(SIGNS, stop.proof ? "proof" : stop.part === "recap" ? "recap" : stop.page);
  let [inSight, shown] = [false, ""];
  const observer = new IntersectionObserver((entries) => {
    inSight = !!entries.at(-1)?.isIntersecting;
    pane.redraw();
  });
  observer.observe(node);
  pane.onDestroy(() => observer.disconnect());
  pane.watch(async () => {
    const { scene } = wordingOf(stop.id, plan.id);
    const key = [stop.id, scene, pane.theme.dark, pane.setup.lang].join();
    if (key === shown || !inSight) return;
    shown = key;
    if (sign && !scene) return node.replaceChildren(sign);
    const open = scene ? slideScene(pane, stop, scene) : bareStep(pane, stop);
    const src = drawn.get(key) ?? (await offScreen(pane, open, thumbnailOf));
    if (src) drawn.set(key, src);
    if (src && key === shown) node.replaceChildren(el("img", { src, alt: "" }));
  });
  return node;
}
