// The plot as an SVG file, for a download, a thumbnail or the handout. It is written to be small.

import { escaped } from "../ui/dom.js";
import { CLASSES, paint } from "../ui/theme.js";
import { margins, tickTexts } from "./figure.js";
import { FONT_SIZE } from "./labels.js";
import { areaOpacity, HANDLE_RADIUS, LINE_WIDTH, overhangs, POINT_RADIUS } from "./painter.js";
import { outline, short } from "./shapes.js";

// In pixels: a line of the legend, how far a dropped corner may be from its line, and a speck's side.
const [LEGEND_LINE, STRAIGHT, SPECK] = [22, 0.15, 6];

/** @type {(pixels: Vec[]) => Vec[]} Without the corners that hardly turn. It is Douglas and Peucker's method. */
function simplified(pixels) {
  const [[x0, y0], [x1, y1]] = [pixels[0], pixels[pixels.length - 1]];
  const length = Math.hypot(x1 - x0, y1 - y0);
  const away = pixels.map(([x, y]) =>
    length ? Math.abs((x - x0) * (y1 - y0) - (y - y0) * (x1 - x0)) / length : Math.hypot(x - x0, y - y0),
  );
  const k = away.indexOf(Math.max(...away));
  if (!(away[k] > STRAIGHT)) return [pixels[0], pixels[pixels.length - 1]];
  return [...simplified(pixels.slice(0, k + 1)), ...simplified(pixels.slice(k)).slice(1)];
}

/** @type {(paths: Vec[][]) => string} Each step is from the corner before, which takes fewer digits. */
const pathOf = (paths) =>
  paths
    .filter(({ length }) => length)
    .map((path) => {
      const corners = simplified(path).map((at) => at.map(short));
      return `M${corners[0]}l${corners.slice(1).map((at, k) => at.map((x, j) => short(x - corners[k][j])))}`;
    })
    .join("")
    .replaceAll(",-", "-");

/**
 * @param {Mark} mark
 * @param {Frame} frame
 * @param {Theme} theme
 * @returns {[look: string, path: string][]} Neighbours with one look become one element.
 */
function pathsOf(mark, frame, theme) {
  const [{ scale }, stroke] = [theme, /** @type {Stroke} */ (mark)];
  const colour = paint(theme, stroke.colour ?? (mark.type === "handle" ? "accent" : "ink"));
  const width = (stroke.width ?? LINE_WIDTH) * scale;
  const faint = (stroke.opacity ?? 1) < 1 ? ` opacity="${stroke.opacity?.toFixed(2)}"` : "";
  const dashes = stroke.dash ? ` stroke-dasharray="${5 * scale} ${4 * scale}"` : "";
  const line = `stroke="${colour}" stroke-width="${short(width)}"${dashes}${faint}`;
  const pixels = (/** @type {Vec[]} */ path) => path.map((at) => frame.toPixels(at));
  /** @type {(symbol: string, radius: number, at: Vec) => string} */
  const stamp = (symbol, radius, at) => outline(symbol, radius * scale, frame.toPixels(at));
  switch (mark.type) {
    case "area": {
      const [loops, opacity] = [mark.loops.map(pixels), `opacity="${areaOpacity(mark, theme).toFixed(2)}"`];
      const side =
        loops.length > 99 && loops.every(({ length }) => length === 4) && loops[0][1][0] - loops[0][0][0];
      if (!side || side > SPECK) return [[`fill="${colour}" fill-rule="evenodd" ${opacity}`, pathOf(loops)]];
      const specks = loops.map(
        ([[x, y]]) => `M${Math.round(x)} ${Math.round(y - side / 2)}h${Math.round(side) || 1}`,
      );
      return [[`stroke="${colour}" stroke-width="${short(side)}" ${opacity}`, specks.join("")]];
    }
    case "curve":
      return [[line, pathOf(mark.paths.map(pixels))]];
    case "line":
      return [[line, pathOf([pixels(mark.points)])]];
    case "arrow": {
      const [[x0, y0], [x, y]] = pixels([mark.from, mark.to]);
      const length = Math.hypot(x - x0, y - y0) || 1;
      const [u, v] = [x - x0, y - y0].map((run) => (run / length) * Math.min(6 + 2.5 * width, length));
      /** @type {(back: number, aside: number) => Vec} */
      const at = (back, aside) => [x - back * u - aside * v, y - back * v + aside * u];
      return [
        [line, pathOf([[[x0, y0], at(0.8, 0)]])],
        [`fill="${colour}"${faint}`, pathOf([[at(0, 0), at(1, 0.42), at(1, -0.42)]])],
      ];
    }
    case "ring":
      return [[line, stamp("circle", mark.radius, mark.at)]];
    case "point": {
      const look = `fill="${paint(theme, mark.label)}" stroke="${colour}" stroke-width=".9"${faint}`;
      return [[look, stamp((CLASSES[mark.label] ?? CLASSES[1]).symbol, mark.size ?? POINT_RADIUS, mark.at)]];
    }
    case "handle":
      return [
        [`fill="${colour}" opacity=".22"`, stamp("circle", 1.8 * HANDLE_RADIUS, mark.at)],
        [`fill="${colour}" stroke="${theme.named.paper}"`, stamp("circle", 0.8 * HANDLE_RADIUS, mark.at)],
      ];
    default:
      return [];
  }
}

/** @type {(marks: Mark[], frame: Frame, theme: Theme) => string} */
function elements(marks, frame, theme) {
  const paths = marks.flatMap((mark) => pathsOf(mark, frame, theme)).filter(([, path]) => path);
  // Two tints of one colour are darker where they overlap.
  const joins = (/** @type {number} */ k) =>
    paths[k - 1]?.[0] === paths[k]?.[0] && !/evenodd/.test(paths[k][0]);
  return paths
    .map(([look, path], k) => `${joins(k) ? "" : `<path ${look} d="`}${path}${joins(k + 1) ? "" : '"/>'}`)
    .join("");
}

/**
 * @param {Mark[]} marks
 * @param {import("./labels.js").Placed[]} texts
 * @param {Frame} frame
 * @param {Theme} theme
 * @param {string} separators
 * @param {[number, string][]} classes Labels and their names, for a legend under the plot.
 */
export function asSvg(marks, texts, frame, theme, separators, classes) {
  const [{ named, scale }, { size }, { l, r, t, b }] = [theme, frame, margins(theme)];
  /** @type {(x: number, y: number, text: string, more?: string) => string} */
  const write = (x, y, text, more = "") =>
    `<text x="${short(x)}" y="${short(y + 4.5 * scale)}"${more}>${escaped(text)}</text>`;
  let [grid, numbers] = ["", ""];
  for (const [k, { mean, deviation }] of frame.axes.entries()) {
    const names = tickTexts(frame, k, separators);
    const upright = k && names.some(({ length }) => length > 4);
    for (const [i, value] of frame.ticks(k).entries()) {
      const at = short(frame.toPixels([(value - mean) / deviation, (value - mean) / deviation])[k]);
      grid += k ? `M0 ${at}h${size}` : `M${at} 0v${size}`;
      if (upright) numbers += write(-at, -10 * scale, names[i], ' transform="rotate(-90)"');
      else numbers += k ? write(-5, at, names[i], ' text-anchor="end"') : write(at, size + b / 2, names[i]);
    }
  }
  const words = texts.map(({ x, y, mark }) =>
    write(
      x,
      y,
      mark.text,
      ` fill="${paint(theme, mark.colour ?? "ink")}"${mark.bold ? ' font-weight="700"' : ""}`,
    ),
  );
  const legend = classes.map(([label, name], k) => {
    const y = size + b + (k + 0.5) * LEGEND_LINE * scale;
    const shape = outline(CLASSES[label].symbol, POINT_RADIUS * scale, [POINT_RADIUS * scale, y]);
    return `<path d="${shape}" fill="${paint(theme, label)}"/>${write(20 * scale, y, name, ` fill="${named.ink}" text-anchor="start"`)}`;
  });
  /** @type {(whole: boolean) => Mark[]} */
  const layer = (whole) => marks.filter((mark) => mark.type !== "area" && overhangs(mark, frame) === whole);
  const areas = marks.filter(({ type }) => type === "area");
  const [width, height] = [size + l + 5 * r, size + t + b + classes.length * LEGEND_LINE * scale];
  const box = `x="${-l}" y="${-t}" width="${width}" height="${height}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${-l} ${-t} ${width} ${height}"`,
    ` font-family="Arial,sans-serif" font-size="${(FONT_SIZE - 1) * scale}" text-anchor="middle" fill="none" stroke-linejoin="round">`,
    `<rect ${box} fill="${named.paper}"/><svg width="${size}" height="${size}">${elements(areas, frame, theme)}`,
    `<path stroke="${named.muted}" opacity=".15" d="${grid}"/>${elements(layer(false), frame, theme)}</svg>`,
    `${elements(layer(true), frame, theme)}<g fill="${named.muted}">${numbers}</g>${words.join("")}${legend.join("")}</svg>`,
  ].join("");
}
