// A page whose tabs are each a pane of their own. The tab on screen is the one that the address names.

import { addressWith, followPart, goTo } from "./address.js";
import { choice } from "./ui/controls.js";
import { el } from "./ui/dom.js";

/**
 * @param {Record<string, () => Pane>} parts The first is the default. Each pane has the labels `part.<name>`.
 * @returns {() => Page}
 */
export const partsPage = (parts) => () => {
  /** @type {Pane | undefined} */
  let pane;
  const stop = followPart((part) => {
    const open = Object.hasOwn(parts, part) ? part : Object.keys(parts)[0];
    const focused = !!pane?.root.contains(document.activeElement);
    pane?.destroy();
    pane = parts[open]();
    const { t } = pane.words;
    // A part with no label has no tab, and shows none.
    const named = Object.keys(parts).filter((name) => pane?.words.has(`part.${name}`));
    if (!named.length) return pane.redraw();
    const options = named.map((value) => ({ value, html: t(`part.${value}`) }));
    const tabs = choice(
      pane,
      t("part.name"),
      options,
      () => open,
      (part) => goTo(addressWith({ part })),
    );
    pane.root.prepend(el("div", { class: "svm-parts-bar" }, tabs));
    if (focused) /** @type {HTMLElement | undefined} */ (tabs.children[named.indexOf(open)])?.focus();
    pane.redraw();
  });
  return {
    restyle: () => pane?.restyle(),
    destroy() {
      stop();
      pane?.destroy();
    },
  };
};
