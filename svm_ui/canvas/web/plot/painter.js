// Paints marks on a 2-D canvas. As Plotly traces, 200 points and their rings would halve the frame rate.

import { CLASSES, paint } from "../ui/theme.js";
import { FONT_SIZE, placeTexts } from "./labels.js";
import { outline } from "./shapes.js";

export const POINT_RADIUS = 6;
export const HANDLE_RADIUS = 9;
export const LINE_WIDTH = 1.5;
/** How far past the plot's rim a point on it may be drawn, with its ring and its selection. */
export const OVERHANG = 21;

/** @type {(mark: Mark, frame: Frame) => boolean} True for a small mark on a place in view, which is drawn whole. */
export const overhangs = (mark, frame) =>
  "at" in mark && frame.contains(mark.at) && !("radius" in mark && mark.radius > OVERHANG);

/**
 * On a dark page blue needs more ink than orange to be seen as well.
 * @param {{colour: Colour, opacity: number}} area
 * @param {Theme} theme
 */
export const areaOpacity = ({ colour, opacity }, { dark }) => (dark && colour === 1 ? 1.8 : 1) * opacity;

/**
 * The painter skips a curve, which is Plotly's to draw. These it paints.
 * @param {Mark & {type: "curve"}} curve
 * @returns {Mark[]}
 */
export const asLines = ({ paths, ...stroke }) => paths.map((points) => ({ ...stroke, type: "line", points }));

export class Painter {
  canvas = document.createElement("canvas");
  #pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
  /** @type {Map<string, Path2D>} */
  #outlines = new Map();

  /**
   * @param {Mark[]} marks
   * @param {Frame} frame
   * @param {Theme} theme
   * @param {number} [rim] The canvas reaches this many pixels past the frame on each side.
   * @returns {import("./labels.js").Placed[]} Where the texts went.
   */
  draw(marks, frame, theme, rim = 0) {
    const pen = this.#pen;
    const side = frame.size + 2 * rim;
    const pixels = Math.round(side * Math.min(devicePixelRatio, 2));
    if (this.canvas.width !== pixels || this.canvas.height !== pixels)
      Object.assign(this.canvas, { width: pixels, height: pixels });
    pen.setTransform(pixels / side, 0, 0, pixels / side, 0, 0);
    pen.clearRect(0, 0, side, side);
    pen.translate(rim, rim);
    pen.lineJoin = "round";
    this.#marks(marks, frame, theme);

    /** @param {boolean} [bold] */
    const font = (bold) => `${bold ? 700 : 500} ${FONT_SIZE * theme.scale}px ${theme.font}`;
    const texts = placeTexts(marks, frame, theme.scale, (text, bold) => {
      pen.font = font(bold);
      return pen.measureText(text).width;
    });
    pen.setLineDash([]);
    Object.assign(pen, {
      textAlign: "center",
      textBaseline: "middle",
      lineWidth: 3,
      strokeStyle: theme.named.paper,
    });
    for (const { x, y, mark } of texts) {
      Object.assign(pen, {
        font: font(mark.bold),
        fillStyle: paint(theme, mark.colour ?? "ink"),
        globalAlpha: 0.7,
      });
      pen.strokeText(mark.text, x, y + 1);
      pen.globalAlpha = 1;
      pen.fillText(mark.text, x, y + 1);
    }
    return texts;
  }

  /**
   * @param {Mark[]} marks
   * @param {Frame} frame
   * @param {Theme} theme
   */
  #marks(marks, frame, theme) {
    const [pen, inside] = [this.#pen, new Path2D()];
    inside.rect(0, 0, frame.size, frame.size);
    let whole = true;
    pen.save();
    for (const mark of marks) {
      if (mark.type === "text" || mark.type === "curve") continue;
      if (overhangs(mark, frame) !== whole) {
        whole = !whole;
        pen.restore();
        pen.save();
        if (!whole) pen.clip(inside);
      }
      this.#mark(mark, frame, theme);
    }
    pen.restore();
  }

  /**
   * @param {Mark} mark
   * @param {Frame} frame
   * @param {Theme} theme
   */
  #mark(mark, frame, theme) {
    const pen = this.#pen;
    const { scale } = theme;
    const stroke = /** @type {Stroke} */ (mark);
    pen.globalAlpha = stroke.opacity ?? 1;
    pen.fillStyle = pen.strokeStyle = paint(
      theme,
      stroke.colour ?? (mark.type === "handle" ? "accent" : "ink"),
    );
    pen.lineWidth = (stroke.width ?? LINE_WIDTH) * scale;
    pen.setLineDash(stroke.dash ? [4 * scale, 3 * scale] : []);
    pen.beginPath();
    switch (mark.type) {
      case "area":
        pen.globalAlpha = areaOpacity(mark, theme);
        for (const loop of mark.loops) this.#trace(loop, frame);
        pen.fill("evenodd");
        break;
      case "line":
        this.#trace(mark.points, frame);
        pen.stroke();
        break;
      case "arrow":
        this.#arrow(frame.toPixels(mark.from), frame.toPixels(mark.to));
        break;
      case "ring":
        pen.arc(...frame.toPixels(mark.at), mark.radius * scale, 0, 2 * Math.PI);
        pen.stroke();
        break;
      case "point":
        pen.fillStyle = paint(theme, mark.label);
        pen.lineWidth = 0.9 * scale;
        this.#stamp(
          (CLASSES[mark.label] ?? CLASSES[1]).symbol,
          (mark.size ?? POINT_RADIUS) * scale,
          frame.toPixels(mark.at),
        );
        break;
      case "selection": {
        const [[x, y], r] = [frame.toPixels(mark.at), mark.radius * scale];
        Object.assign(pen, { strokeStyle: theme.named.muted, lineWidth: 2 * scale });
        for (const u of [r, -r])
          for (const v of [r, -r]) pen.stroke(new Path2D(`M${x + u / 2} ${y + v}h${u / 2}v${-v / 2}`));
        break;
      }
      case "handle":
        pen.globalAlpha = 0.22;
        this.#stamp("circle", 1.8 * HANDLE_RADIUS * scale, frame.toPixels(mark.at));
        Object.assign(pen, { globalAlpha: 1, strokeStyle: theme.named.paper });
        this.#stamp("circle", 0.8 * HANDLE_RADIUS * scale, frame.toPixels(mark.at));
    }
  }

  /**
   * @param {Vec[]} points
   * @param {Frame} frame
   */
  #trace(points, frame) {
    points.forEach((at, k) => {
      if (k) this.#pen.lineTo(...frame.toPixels(at));
      else this.#pen.moveTo(...frame.toPixels(at));
    });
  }

  /**
   * @param {string} symbol
   * @param {number} radius
   * @param {Vec} pixel
   */
  #stamp(symbol, radius, [x, y]) {
    const name = `${symbol} ${radius.toFixed(1)}`;
    const path = this.#outlines.get(name) ?? new Path2D(outline(symbol, radius));
    this.#outlines.set(name, path);
    this.#pen.translate(x, y);
    this.#pen.fill(path);
    this.#pen.stroke(path);
    this.#pen.translate(-x, -y);
  }

  /**
   * @param {Vec} from
   * @param {Vec} to
   */
  #arrow(from, to) {
    const pen = this.#pen;
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    const head = Math.min(6 + 2.5 * pen.lineWidth, length);
    pen.save();
    pen.translate(...to);
    pen.rotate(Math.atan2(to[1] - from[1], to[0] - from[0]));
    pen.moveTo(-length, 0);
    pen.lineTo(-0.8 * head, 0);
    pen.stroke();
    pen.fill(new Path2D(`M0 0L${-head} ${0.42 * head}V${-0.42 * head}Z`));
    pen.restore();
  }
}
