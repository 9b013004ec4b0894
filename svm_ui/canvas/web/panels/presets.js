// Choosing a preset. Python makes the points.

import { el } from "../ui/dom.js";

/**
 * @param {Board} board
 * @param {string[]} names
 * @param {(name: string) => void} pick
 */
export function presetMenu({ words: { t } }, names, pick) {
  const menu = el(
    "select",
    { class: "svm-select", "aria-label": t("preset.menu") },
    el("option", { value: "", hidden: true }, t("preset.menu")),
    ...names.map((name) => el("option", { value: name }, t(`preset.${name}`))),
  );
  menu.onchange = () => {
    const name = menu.value;
    // Back to its title, so that the same data set can be picked again after edits.
    menu.value = "";
    if (name) pick(name);
  };
  return menu;
}
