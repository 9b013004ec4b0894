// /slide: the slide that the address names, in the lecture that is being presented.

import { followPart, isPresenting } from "../../../canvas/web/address.js";
import { followOtherTabs, slideStore } from "../../../canvas/web/store/index.js";
import { Stages } from "../../../course/web/clicker.js";
import { wordingOf } from "../../../course/web/lecture.js";
import { goLive } from "../../../course/web/live.js";
import { asSlide } from "../../../course/web/slide/frame.js";
import { Lines } from "../../../course/web/slide/lines.js";
import { fetchWritten, forReading, ownSlide, sceneKey } from "./own.js";

/** @type {(stop: string) => (board: Board, title: string, lines: HTMLElement[]) => void} */
const onProjector = (stop) => (board, title, nodes) => {
  const lines = new Lines(board, nodes);
  asSlide(board, title);
  board.side.prepend(lines.node);
  const stages = new Stages(board, stop, () => lines.pageCount);
  board.watch(() => lines.showPage(stages.shown));
  goLive({ board });
};

/** @type {LoadPage<Setup>} */
export default async (site, setup) => () => {
  /** @type {Board | undefined} */
  let board;
  let [part, wanted] = ["", ""];
  const show = async () => {
    const stop = `slide.${part}`;
    const wording = { ...wordingOf(stop), note: "" };
    const mine = JSON.stringify([stop, wording, isPresenting()]);
    if (mine === wanted) return;
    wanted = mine;
    const written = await fetchWritten(site, { stop, wording, lang: setup.lang });
    if (mine !== wanted) return;
    board?.destroy();
    const own = { part, key: sceneKey(part, wording), store: slideStore };
    board = ownSlide(site, { ...setup, ...own }, written, isPresenting() ? onProjector(stop) : forReading);
  };
  const stops = [
    followPart((named) => {
      part = named || "end";
      show();
    }),
    followOtherTabs(show),
  ];
  return {
    restyle: () => board?.restyle(),
    destroy() {
      wanted = "";
      for (const stop of stops) stop();
      board?.destroy();
    },
  };
};
