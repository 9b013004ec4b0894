// A page whose tabs are each a pane of their own. The tab on screen is the one that the address names.

import { addressWith, followPart, goTo } from "./address.js";
import { choice } from "./ui/controls.js";
import { el } from "./ui/dom.js";

/**
 * @param {Pane} pane
 * @param {string} labels The table of their names.
 * @param {string[]} parts
 * @param {string} open
 */
function tabsOf(pane, labels, parts, open) {
  const { t } = pane.words;
  const options = parts.map((value) => ({ value, html: t(`${labels}.${value}`) }));
  return choice(
    pane,
    t(`${labels}.name`),
    options,
    () => open,
    (part) => goTo(addressWith({ part })),
  );
}

/**
 * @param {Record<string, () => Pane>} parts
 * @param {string[][]} tabs Each has the label `part.<its first part>`. One of several parts has a second row,
 *   labelled `subpart.<part>`. A part that is in no tab shows none.
 * @param {() => string} usual The part of an address that names none.
 * @returns {() => Page}
 */
export const partsPage =
  (parts, tabs = Object.keys(parts).map((part) => [part]), usual = () => tabs[0][0]) =>
  () => {
    /** @type {Pane | undefined} */
    let pane;
    let shown = "";
    const stop = followPart((part) => {
      const open = Object.hasOwn(parts, part) ? part : usual();
      if (open === shown) return;
      shown = open;
      const focused = !!pane?.root.contains(document.activeElement);
      pane?.destroy();
      pane = parts[open]();
      const tab = tabs.find((own) => own.includes(open));
      if (!tab) return pane.redraw();
      const firsts = tabs.map(([first]) => first);
      const rows = [
        tabsOf(pane, "part", firsts, tab[0]),
        ...(tab.length > 1 ? [tabsOf(pane, "subpart", tab, open)] : []),
      ];
      pane.root.prepend(el("div", { class: "svm-parts-bar svm-row" }, ...rows));
      const pressed =
        rows[open === tab[0] ? 0 : 1].children[open === tab[0] ? firsts.indexOf(open) : tab.indexOf(open)];
      if (focused) /** @type {HTMLElement} */ (pressed).focus();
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
