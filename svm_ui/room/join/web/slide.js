// The teacher's own slide on a student's phone, where its scene can be played with.

import { goLive } from "../../../course/web/live.js";
import { fetchWritten, forReading, ownSlide, sceneKey } from "../../../lecture/slide/web/own.js";
import { orReload } from "./step.js";

/**
 * @param {Site} site
 * @param {RoomSetup} setup
 * @param {import("../../web/member.js").Member} member
 * @param {Showing} showing
 * @returns {Promise<() => Pane>}
 */
export async function slideScreen(site, setup, member, { page, part, wording: said }) {
  const wording = said ?? {};
  const written = await orReload(fetchWritten(site, { stop: `${page}.${part}`, wording, lang: setup.lang }));
  const own = {
    page,
    part,
    key: member.membership.prefix + sceneKey(part, wording),
    start: setup.scenes.point,
  };
  return () =>
    ownSlide(site, { ...setup, ...own }, written, (board, title, lines) => {
      forReading(board, title, lines);
      board.root.classList.add("svm-live");
      goLive({ board });
    });
}
