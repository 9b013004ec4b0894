// A step's picture as a PNG for slides, with its title above it, and its legend and parameters below.

import { el, escaped, plain, rasterised, setHtml } from "../../canvas/web/ui/dom.js";
import { classIcon } from "../../canvas/web/ui/icons.js";

// In pixels of the file.
const [WIDTH, RIM, LINE, FONT] = [1500, 40, 56, 36];
const SYMBOLS = { gamma: "γ", degree: "d", r: "r", kappa: "κ", theta: "θ" };

/** @typedef {string | {image: CanvasImageSource, width: number}} Piece */

/** @type {(board: Board, holder: Element) => Promise<string | HTMLCanvasElement>} A chart as SVG, or a drawing. */
export async function pictureIn(board, holder) {
  const graph = /** @type {HTMLElement} */ (holder.querySelector("canvas, .js-plotly-plot"));
  if (graph instanceof HTMLCanvasElement) return graph;
  const size = { width: graph.clientWidth, height: graph.clientHeight };
  return (await board.withPlotly()).toImage(graph, { format: "svg", ...size, imageDataOnly: true });
}

/** @type {(board: Board) => ReturnType<typeof pictureIn>} The plot, or whatever has taken its place. */
export async function mainPicture(board) {
  const own = board.plot.holder.hidden && board.plot.holder.previousElementSibling;
  return own ? pictureIn(board, own) : board.plot.svg();
}

/** @type {(board: Board, scale: number) => Promise<HTMLCanvasElement>} With so many pixels for each on screen. */
export async function picture(board, scale) {
  const drawn = await mainPicture(board);
  return typeof drawn === "string" ? rasterised(drawn, scale) : drawn;
}

/**
 * An entry of the legend on screen, with its samples as images.
 * @param {Node} node
 * @param {string} ink
 * @returns {Promise<Piece[]>}
 */
async function pieces(node, ink) {
  if (!(node instanceof Element)) return [node.textContent ?? ""];
  if (node.matches(".math")) return [node.ariaLabel ?? ""];
  const { color, backgroundImage } = getComputedStyle(node);
  const stops = backgroundImage.match(/rgba?\([^)]+\)/g);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="200" viewBox="0 0 20 20"`;
  /** @type {(inner: string, width: number) => Promise<Piece[]>} */
  const sample = async (inner, width) => [{ image: await rasterised(`${svg} ${inner}</svg>`, 1), width }];
  if (node.matches("svg"))
    return sample(`fill="none" stroke="${color || ink}" stroke-width="1.6">${node.innerHTML}`, 1.2 * FONT);
  if (stops) {
    const colours = stops.map((stop, k) => `<stop offset="${k / (stops.length - 1)}" stop-color="${stop}"/>`);
    const bar = '<rect y="4" width="20" height="12" fill="url(#g)"/>';
    return sample(
      `preserveAspectRatio="none"><linearGradient id="g">${colours.join("")}</linearGradient>${bar}`,
      6 * FONT,
    );
  }
  return (await Promise.all([...node.childNodes].map((child) => pieces(child, ink)))).flat();
}

/** @param {Board} board */
function parameters({ scene, setup, words: { t, num }, root }) {
  const fixed = [
    `kernel: ${t(`kernel.${scene.kernel}`)}`,
    `C = ${num(scene.C ?? Infinity)}`,
    ...setup.kernels[scene.kernel].map((name) => `${SYMBOLS[name]} = ${num(scene[name])}`),
  ];
  const sliders = [...root.querySelectorAll(".svm-slider")]
    .filter((slider) => slider.getClientRects().length)
    .map(
      ({ firstChild, lastChild }) =>
        `${plain(/** @type {Element} */ (firstChild).innerHTML)} = ${lastChild?.textContent}`,
    );
  const counted = scene.points.length ? [`n = ${scene.points.length}`] : [];
  const all = [...counted, ...(setup.solves ? fixed : []), ...sliders];
  return [...new Map(all.map((text) => [text.split(" = ")[0], text])).values()];
}

/** @param {Board} board */
function classes(board) {
  if (board.root.querySelector(".svm-legend path[transform]")) return [];
  const labels = [...new Set(board.scene.points.map(([, , label]) => label))];
  return labels.map((label) => setHtml(el("span"), classIcon(label) + escaped(board.className(label))));
}

/**
 * @param {Board} board
 * @param {string} title
 * @returns {Promise<Blob>}
 */
export async function figureOf(board, title) {
  const { named, font } = board.theme;
  const entries = [...classes(board), ...board.root.querySelectorAll(".svm-legend > span")];
  const [image, ...legend] = await Promise.all([
    picture(board, 3),
    ...entries.map((one) => pieces(one, named.ink)),
  ]);
  const canvas = el("canvas");
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const height = ((WIDTH - 2 * RIM) * image.height) / image.width;

  /** Writes the lines under the picture, and returns where they end. */
  const write = () => {
    Object.assign(pen, { font: `${FONT}px ${font}`, fillStyle: named.ink, textBaseline: "middle" });
    const widthOf = (/** @type {Piece} */ one) =>
      (typeof one === "string" ? pen.measureText(one) : one).width;
    let y = RIM + LINE + height;
    for (const group of [legend, parameters(board).map((text) => [text])]) {
      let x = WIDTH;
      for (const entry of group) {
        if (x + entry.reduce((sum, one) => sum + widthOf(one), 0) > WIDTH - RIM) [x, y] = [RIM, y + LINE];
        for (const one of entry) {
          if (typeof one === "string") pen.fillText(one, x, y);
          else pen.drawImage(one.image, x, y - 0.6 * FONT, one.width - 4, 1.2 * FONT - 4);
          x += widthOf(one);
        }
        x += FONT;
      }
    }
    return y + LINE;
  };
  Object.assign(canvas, { width: WIDTH, height: write() });
  pen.fillStyle = named.paper;
  pen.fillRect(0, 0, WIDTH, canvas.height);
  pen.drawImage(image, RIM, RIM + LINE, WIDTH - 2 * RIM, height);
  write();
  pen.font = `bold ${1.25 * FONT}px ${font}`;
  pen.fillText(title, RIM, RIM + LINE / 3, WIDTH - 2 * RIM);
  return new Promise((resolve) => canvas.toBlob((blob) => blob && resolve(blob)));
}
