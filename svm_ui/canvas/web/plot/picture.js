// Paints marks in three dimensions, as an orthographic projection on a 2-D canvas. It needs no WebGL.

import { along3, diagonal, dot3, farToNear, middle, section } from "../math/solids.js";
import { CLASSES, paint } from "../ui/theme.js";
import { FONT_SIZE } from "./labels.js";
import { areaOpacity, LINE_WIDTH, POINT_RADIUS } from "./painter.js";
import { outline } from "./shapes.js";

/** @typedef {import("../math/solids.js").Vec3} Vec3 */
/** @typedef {import("../math/solids.js").Box} Box */
/**
 * Positions are data coordinates, on equal scales. A plane is wᵀx + b = 0, clipped to the box.
 * @typedef {{type: "point", at: Vec3, label: number, size?: number, opacity?: number}
 *   | ({type: "ring", at: Vec3, radius: number} & Stroke)
 *   | ({type: "line", points: Vec3[]} & Stroke)
 *   | ({type: "arrow", from: Vec3, to: Vec3} & Stroke)
 *   | {type: "plane", w: Vec3, b: number, colour?: Colour, opacity?: number}
 *   | {type: "text", at: Vec3, text: string, colour?: Colour, bold?: boolean}} SpaceMark
 */
/** @typedef {import("../math/solids.js").Piece<SpaceMark>} Piece */
/**
 * In radians. At yaw 0 the first axis runs to the right. At pitch 0 the third runs up, and at π/2 the view is from above.
 * @typedef {{yaw: number, pitch: number}} Camera
 */

/** @type {(camera: Camera) => Vec3} The unit vector toward the viewer. */
const eyeOf = ({ yaw, pitch }) => [
  -Math.sin(yaw) * Math.cos(pitch),
  -Math.cos(yaw) * Math.cos(pitch),
  Math.sin(pitch),
];

/**
 * @param {SpaceMark} mark
 * @param {Box} box
 * @returns {Piece[]}
 */
function pieces(mark, box) {
  switch (mark.type) {
    case "text":
      return [];
    case "line":
      return mark.points.slice(1).map((end, k) => ({ corners: [mark.points[k], end], mark }));
    case "arrow":
      return [[mark.from, mark.to], [mark.to]].map((corners) => ({ corners, mark }));
    case "plane": {
      const corners = section(mark, box);
      if (!corners.length) return [];
      const { colour = "accent" } = mark;
      const rim = pieces({ type: "line", points: [...corners, corners[0]], colour, width: 1 }, box);
      return [{ corners, plane: mark, mark }, ...rim];
    }
    default:
      return [{ corners: [mark.at], mark }];
  }
}

/** One frame. */
export class Picture {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Vec} size
   * @param {Box} box
   * @param {Camera} camera
   * @param {number} zoom
   * @param {Theme} theme
   */
  constructor(canvas, [width, height], box, { yaw, pitch }, zoom, theme) {
    const density = Math.min(devicePixelRatio, 2);
    Object.assign(canvas, { width: Math.round(width * density), height: Math.round(height * density) });
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.pen.scale(density, density);
    this.size = [width, height];
    this.box = box;
    this.theme = theme;
    const [c, s, cp, sp] = [Math.cos(yaw), Math.sin(yaw), Math.cos(pitch), Math.sin(pitch)];
    this.right = /** @type {Vec3} */ ([c, -s, 0]);
    this.up = /** @type {Vec3} */ ([s * sp, c * sp, cp]);
    this.eye = eyeOf({ yaw, pitch });
    // The box fits however it is turned, so that turning never zooms.
    const across = Math.hypot(box[0][1] - box[0][0], box[1][1] - box[1][0]);
    this.zoom =
      zoom * Math.min((width - 44 * theme.scale) / across, (height - 8 * theme.scale) / diagonal(box));
  }

  /** @type {(at: Vec3) => Vec} */
  pixel = (at) => {
    const from = along3(at, -1, middle(this.box));
    return [
      this.size[0] / 2 + this.zoom * dot3(from, this.right),
      this.size[1] / 2 - this.zoom * dot3(from, this.up),
    ];
  };

  /** @param {{axes: string[], marks: SpaceMark[]}} figure */
  draw({ axes, marks }) {
    const { box, eye } = this;
    this.#walls();
    const all = marks.flatMap((mark) => pieces(mark, box));
    for (const piece of farToNear(all, eye, 1e-6 * diagonal(box))) this.#piece(piece);
    axes.forEach((name, axis) => {
      this.#axisName(name, axis);
    });
    for (const mark of marks) {
      if (mark.type !== "text") continue;
      const [x, y] = this.pixel(mark.at);
      this.#text(mark.text, [x, y - 15 * this.theme.scale], mark.colour, mark.bold);
    }
  }

  /** The three far faces of the box, ruled in quarters. */
  #walls() {
    const { pen, box, eye, theme } = this;
    Object.assign(pen, { strokeStyle: theme.named.grid, fillStyle: theme.named.grid, lineWidth: 1 });
    for (const axis of [0, 1, 2]) {
      /** @type {(s: number, t: number) => Vec3} */
      const on = (s, t) => {
        const shares = [eye[axis] > 0 ? 0 : 1, s, t];
        return /** @type {Vec3} */ (
          box.map(([low, high], k) => low + (high - low) * shares[(k - axis + 3) % 3])
        );
      };
      pen.globalAlpha = axis === 2 ? 0.6 : 0.25;
      this.#path([on(0, 0), on(1, 0), on(1, 1), on(0, 1)]).fill();
      pen.globalAlpha = 1;
      for (let t = 0; t <= 1; t += 0.25) {
        this.#path([on(t, 0), on(t, 1)]).stroke();
        this.#path([on(0, t), on(1, t)]).stroke();
      }
    }
  }

  /**
   * Names an axis beside an edge on the box's outline: the lowest for the first two, and the leftmost for the third.
   * @param {string} name
   * @param {number} axis
   */
  #axisName(name, axis) {
    const { box, theme, right, up } = this;
    const runs = [right[axis], -up[axis]];
    const length = Math.hypot(...runs);
    if (!name || length < 0.2) return;
    const flip = (axis === 2 || Math.abs(runs[0]) < 1e-6 ? runs[1] : runs[0]) < 0 ? -1 : 1;
    const out = [(-flip * runs[1]) / length, (flip * runs[0]) / length];
    const edge = box.map(([low, high], k) =>
      k === axis ? (low + high) / 2 : out[0] * right[k] - out[1] * up[k] > 0 ? high : low,
    );
    const [x, y] = this.pixel(/** @type {Vec3} */ (edge));
    this.pen.font = this.#font(false);
    const gap = 13 * theme.scale;
    const side = gap / 2 + this.pen.measureText(name).width / 2;
    this.#text(name, [x + side * out[0], y + gap * out[1]], "muted");
  }

  /** @param {Piece} piece */
  #piece({ corners, mark }) {
    const { pen, theme } = this;
    const { scale } = theme;
    const stroke = /** @type {Stroke} */ (mark);
    const colour = stroke.colour ?? (mark.type === "plane" ? "accent" : "ink");
    pen.save();
    pen.globalAlpha = stroke.opacity ?? 1;
    pen.fillStyle = pen.strokeStyle = paint(theme, colour);
    pen.lineWidth = (stroke.width ?? LINE_WIDTH) * scale;
    pen.lineCap = stroke.dash ? "butt" : "round";
    pen.setLineDash(stroke.dash ? [4 * scale, 3 * scale] : []);
    if (mark.type === "plane") {
      pen.globalAlpha = areaOpacity({ colour, opacity: mark.opacity ?? 0.3 }, theme);
      this.#path(corners).fill();
    } else if (corners.length > 1) this.#path(corners).stroke();
    else {
      const [x, y] = this.pixel(corners[0]);
      pen.translate(x, y);
      if (mark.type === "ring") pen.stroke(new Path2D(outline("circle", mark.radius * scale)));
      if (mark.type === "point") {
        const { symbol } = CLASSES[mark.label] ?? CLASSES[1];
        const shape = new Path2D(outline(symbol, (mark.size ?? POINT_RADIUS) * scale));
        Object.assign(pen, { fillStyle: paint(theme, mark.label), lineWidth: 0.9 * scale });
        pen.fill(shape);
        pen.stroke(shape);
      }
      if (mark.type === "arrow") {
        const [x0, y0] = this.pixel(mark.from);
        const head = Math.min(6 + 2.5 * pen.lineWidth, Math.hypot(x - x0, y - y0));
        pen.rotate(Math.atan2(y - y0, x - x0));
        pen.fill(new Path2D(`M${0.25 * head} 0L${-0.75 * head} ${0.42 * head}V${-0.42 * head}Z`));
      }
    }
    pen.restore();
  }

  /** @param {Vec3[]} corners */
  #path(corners) {
    this.pen.beginPath();
    for (const corner of corners) this.pen.lineTo(...this.pixel(corner));
    return this.pen;
  }

  /** @param {boolean} bold */
  #font(bold) {
    return `${bold ? 700 : 500} ${FONT_SIZE * this.theme.scale}px ${this.theme.font}`;
  }

  /**
   * @param {string} text
   * @param {Vec} centre Moved as far as it takes to keep the text whole.
   * @param {Colour} [colour]
   */
  #text(text, centre, colour = "ink", bold = false) {
    const { pen, theme, size } = this;
    Object.assign(pen, {
      // The formulas' typeface, where the text's would give φ another shape.
      font: text.includes("φ")
        ? `italic ${1.2 * FONT_SIZE * theme.scale}px KaTeX_Math, serif`
        : this.#font(bold),
      textAlign: "center",
      textBaseline: "middle",
      lineJoin: "round",
    });
    const room = [pen.measureText(text).width / 2 + 2, FONT_SIZE * theme.scale * 0.7];
    const [x, y] = centre.map((value, k) => Math.max(room[k], Math.min(size[k] - room[k], value)));
    Object.assign(pen, { globalAlpha: 0.7, lineWidth: 3, strokeStyle: theme.named.paper });
    pen.strokeText(text, x, y);
    Object.assign(pen, { globalAlpha: 1, fillStyle: paint(theme, colour) });
    pen.fillText(text, x, y);
  }
}
