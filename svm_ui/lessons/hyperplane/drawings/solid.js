// Python's marks in three dimensions, in a view that can be turned.

import { space } from "../../../canvas/web/ui/space.js";

/** @type {MakeDrawing} */
export default (board, source) => ({
  node: space(board, { name: board.words.t("view"), build: () => source.screen?.data }),
});
