// A slide of words, with a scene or a link beside them. A room's phones show it too.

import { Board } from "../../../canvas/web/board.js";
import { Channel } from "../../../canvas/web/channel.js";
import { sceneLegend } from "../../../canvas/web/panels/headline.js";
import { costSlider, parameterSliders } from "../../../canvas/web/panels/kernel.js";
import { probeHandles, probeMarks } from "../../../canvas/web/panels/probe.js";
import { homeAddress } from "../../../canvas/web/panels/reach.js";
import { statusPanel } from "../../../canvas/web/panels/status.js";
import { toolbar } from "../../../canvas/web/panels/toolbar.js";
import { scalingPanel } from "../../../canvas/web/panels/units.js";
import { sceneMarks } from "../../../canvas/web/plot/marks.js";
import { testLegend, testMarks } from "../../../canvas/web/plot/testset.js";
import { scratchStore } from "../../../canvas/web/store/index.js";
import { el, setHtml } from "../../../canvas/web/ui/dom.js";
import { legendRow } from "../../../canvas/web/ui/legend.js";
import { loadProse, prose, rich } from "../../../course/web/prose.js";

/**
 * @param {Site} site
 * @param {Endpoints["lecture.wording"]["ask"]} ask
 */
export async function fetchWritten(site, ask) {
  const home = ask.stop === "slide.end" ? await homeAddress(site, "learn") : null;
  const [written] = await Promise.all([
    new Channel(site.base, () => {}).ask("lecture.wording", { ...ask, home }),
    loadProse(site),
  ]);
  return written;
}

/** @type {(part: string, wording: Wording) => string} A scene's code ends in its checksum, so a new scene starts afresh. */
export const sceneKey = (part, { scene = "" }) => `slide-${part}-${scene.slice(-6)}`;

/** @type {(board: Board) => Activity} */
function liveScene(board) {
  board.top.append(toolbar(board, { restart: () => board.history.replace(board.setup.start) }));
  board.foot.append(legendRow(board, () => [...sceneLegend(board), ...testLegend(board)]));
  const sliders = el(
    "div",
    { class: "svm-card" },
    costSlider(board),
    parameterSliders(board),
    scalingPanel(board),
  );
  board.side.append(sliders, statusPanel(board, { remarks: false }));
  return {
    marks: () => [...testMarks(board), ...sceneMarks(board), ...probeMarks(board)],
    handles: () => probeHandles(board),
  };
}

/** @type {(board: Board, link: Link) => HTMLElement} */
function invitation({ words: { t } }, { url, qr }) {
  const address = el("a", { href: url, target: "_blank", rel: "noopener" }, url.replace(/^https:\/\//, ""));
  const picture = qr ? [el("img", { class: "svm-qr", src: qr, alt: t("link.qr") })] : [];
  return el("div", { class: "svm-farewell" }, ...picture, address);
}

/**
 * @param {Site} site
 * @param {Omit<Setup, "solves" | "endpoint" | "link" | "options">} setup Its `start` is for a slide with no scene.
 * @param {Partial<Worded>} written
 * @param {(board: Board, title: string, lines: HTMLElement[]) => void} layout
 */
export function ownSlide(site, setup, written, layout) {
  const { scene, link, title = "", lines = [] } = written;
  const solving = { solves: !!scene, endpoint: scene ? /** @type {const} */ ("scene") : null };
  return new Board(site, {
    ...setup,
    ...solving,
    start: scene ?? setup.start,
    link: null,
    options: null,
  }).start((board) => {
    const { t } = board.words;
    const activity = scene ? liveScene(board) : { marks: () => [], fixed: true };
    board.root.classList.add("svm-own-slide");
    board.root.classList.toggle("svm-words", !scene);
    board.root.dataset.part = setup.part;
    if (link) board.side.append(invitation(board, link));
    const blank = !lines.length && !scene && !link && !title;
    const html = blank ? [`<p>${t("course.no_slide")}</p>`] : lines;
    layout(
      board,
      rich(title),
      html.map((line) => prose(site, line)),
    );
    return activity;
  });
}

/** @type {(board: Board, title: string, lines: HTMLElement[]) => void} Off the projector the words come first. */
export function forReading(board, title, lines) {
  board.guide.append(setHtml(el("h2"), title), ...lines);
  board.root.prepend(board.guide);
  board.root.classList.add("svm-stack");
}

/** @type {(pane: Pane, scene: Scene) => (site: Site) => Promise<Board>} A slide's scene alone, for a picture of it. */
export const bareScene = (pane, scene) => async (site) =>
  ownSlide(
    site,
    { ...pane.setup, key: "", part: "", start: scene, store: scratchStore() },
    { scene },
    () => {},
  );
