// Takes a lesson's scene to the playground, where every control is.

import { goTo, pageAddress } from "../address.js";
import { button, row } from "../ui/controls.js";

/** @type {Layer[]} */
const USUAL_LAYERS = ["regions", "margin", "alpha"];

/** @param {Board} board */
export function playgroundButton(board) {
  const { base } = board.site;
  const open = async () => {
    const scene = {
      ...board.scene,
      // A lesson's names are keys of its text.
      names:
        board.scene.names &&
        /** @type {Names} */ ({ axes: board.axes, classes: [1, -1].map(board.className) }),
      hidden: [],
      layers: [...new Set([...board.scene.layers, ...USUAL_LAYERS])],
    };
    const { url } = await board.ask("link", { base: new URL(".", base).href, scene, lang: board.setup.lang });
    if (url) goTo(pageAddress(base, `?s=${new URL(url).searchParams.get("s")}`));
  };
  return row(button(board.words.t("open_in_playground"), open, { icon: "next" }));
}
