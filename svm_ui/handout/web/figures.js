// Draws a chapter's portraits out of sight, and puts their pictures where Python left room for them.

import { escaped } from "../../canvas/web/ui/dom.js";
import { mainPicture, pictureIn } from "../../course/web/figure.js";
import { bareStep, offScreen } from "../../course/web/portrait.js";
import { bareScene } from "../../lecture/slide/web/own.js";

const SLOT = /<!--picture (\d+) (\w+)-->/g;

/** @type {(svg: string) => string} Plotly's, without what only its own code needs. */
const lean = (svg) =>
  svg
    .replace(
      / (class|data-[\w-]+)="[^"]*"| ?(font-(family|style|variant|weight)|white-space|pointer-events): (&\w+;|[^;"])*;| ?(fill-|stroke-)?opacity: 1;/g,
      "",
    )
    .replace(/<g\/>|<g>(<g\/>)*<\/g>| style=""/g, "")
    .replace(/^<svg/, '<svg font-family="Arial,sans-serif"');

/** @type {(picture: string | HTMLCanvasElement) => string} */
function asHtml(picture) {
  if (typeof picture === "string") return picture.includes("main-svg") ? lean(picture) : picture;
  const pen = /** @type {CanvasRenderingContext2D} */ (picture.getContext("2d"));
  Object.assign(pen, { globalCompositeOperation: "destination-over", globalAlpha: 1, fillStyle: "#fff" });
  pen.fillRect(0, 0, picture.width, picture.height);
  return `<img alt="" src="${picture.toDataURL("image/jpeg", 0.8)}">`;
}

/** @type {(chart: Element, svg: string) => string} The line that marks a slider's value is not Plotly's. */
function withCursor(chart, svg) {
  const [whole, line] = [chart, chart.querySelector(".svm-cursor")].map((node) =>
    node?.getBoundingClientRect(),
  );
  if (!whole || !line?.height) return svg;
  const path = `M${Math.round(line.left - whole.left)} ${Math.round(line.top - whole.top)}v${Math.round(line.height)}`;
  return svg.replace(/<\/svg>$/, `<path d="${path}" stroke="#000" opacity=".6"/></svg>`);
}

/** @type {(board: Board) => Promise<Record<string, string>>} By the names that the slots have for them. */
async function picturesOf(board) {
  const beside = (/** @type {string} */ selector) => [
    ...board.root.querySelectorAll(`.svm-blocks-key ${selector}`),
  ];
  const drawings = beside(":is(canvas, .js-plotly-plot):not(.svm-sweep *)").map(async (graph) => {
    const [picture, small] = [
      asHtml(await pictureIn(board, graph.parentElement ?? graph)),
      graph.closest("figure"),
    ];
    return small
      ? `<span class="small">${picture}${escaped(`${small.ariaLabel}. ${small.textContent}`)}</span>`
      : picture;
  });
  const charts = beside(".svm-sweep").map(async (chart) =>
    withCursor(chart, asHtml(await pictureIn(board, chart))),
  );
  return {
    plot: asHtml(await mainPicture(board)),
    drawing: (await Promise.all(drawings)).join(""),
    ...Object.fromEntries((await Promise.all(charts)).entries()),
  };
}

/** @type {(pane: Pane, chapter: Chapter, drawn: (share: number) => void) => Promise<string>} */
export async function illustrated(pane, { html, portraits }, drawn) {
  /** @type {(Record<string, string> | undefined)[]} */
  const pictures = [];
  for (const portrait of portraits) {
    const open = portrait.page ? bareStep(pane, portrait) : bareScene(pane, portrait.scene);
    pictures.push(await offScreen(pane, open, picturesOf, true));
    drawn(pictures.length / portraits.length);
  }
  // A picture that the step has not changed is shown once.
  return html.replace(SLOT, (_, k, name) => {
    const repeated =
      portraits[k - 1]?.part === portraits[k].part &&
      portraits[k].part &&
      pictures[k - 1]?.[name] === pictures[k]?.[name];
    return repeated ? "" : (pictures[k]?.[name] ?? "");
  });
}
