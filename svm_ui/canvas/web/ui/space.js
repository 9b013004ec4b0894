// A view of three dimensions that can be turned.

import { diagonal } from "../math/solids.js";
import { Picture } from "../plot/picture.js";
import { el, setAttribute } from "./dom.js";

/** @typedef {import("../math/solids.js").Vec3} Vec3 */
/** @typedef {import("../math/solids.js").Box} Box */
/** @typedef {import("../plot/picture.js").SpaceMark} SpaceMark */
/** @typedef {import("../plot/picture.js").Camera} Camera */

const RADIANS_PER_PIXEL = 0.01;
const RADIANS_PER_KEY = Math.PI / 24;
/** @type {Record<string, Vec>} */
const KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

// In pixels, kept free for the names of the axes.
const RIM = 50;

/**
 * The zoom at which the box fills a wide view at this pitch, whatever the yaw.
 * @param {Box} box
 * @param {number} pitch
 * @param {Vec} size
 * @param {number} rim
 */
function fillingZoom(box, pitch, [width, height], rim) {
  const [x, y, z] = box.map(([low, high]) => high - low);
  const across = Math.hypot(x, y);
  const tall = across * Math.abs(Math.sin(pitch)) + z * Math.cos(pitch);
  return Math.min((width - rim) / across, (height - rim) / tall) / (height / diagonal(box));
}

/**
 * @param {Board} board
 * @param {object} spec
 * @param {string} spec.name What a screen reader calls it. Say there that the arrow keys turn it.
 * @param {() => {box: Box, axes: string[], marks: SpaceMark[]}} spec.build Called in every frame while it is in the layout.
 * @param {number} [spec.zoom] Above 1 the box's corners may be cut off, for marks that keep clear of them.
 * @param {boolean} [spec.fills] Zoom in further while the box is seen flat enough to leave room.
 * @returns {HTMLElement} It is seen from the scene's values `yaw` and `pitch`, and is square unless CSS says otherwise.
 */
export function space(board, { name, build, zoom = 1, fills = false }) {
  const { history } = board;
  const camera = () => ({ yaw: board.scene.values.yaw, pitch: board.scene.values.pitch });
  const canvas = el("canvas", { "aria-hidden": "true" });
  const node = el(
    "div",
    { class: "svm-space", "data-testid": "svm-space", role: "application", tabindex: 0, "aria-label": name },
    canvas,
  );

  /** @type {(right: number, down: number) => void} */
  const turn = (right, down) => {
    const { yaw, pitch } = camera();
    history.move(
      board.withValues({
        yaw: yaw + right,
        pitch: Math.max(-Math.PI / 2, Math.min(Math.PI / 2, pitch + down)),
      }),
    );
  };
  let held = /** @type {PointerEvent | null} */ (null);
  node.onpointerdown = (event) => {
    if (!event.isPrimary || event.button) return;
    held = event;
    node.setPointerCapture(event.pointerId);
  };
  node.onpointermove = (event) => {
    if (held?.pointerId !== event.pointerId) return;
    turn(
      RADIANS_PER_PIXEL * (event.clientX - held.clientX),
      RADIANS_PER_PIXEL * (event.clientY - held.clientY),
    );
    held = event;
  };
  node.onlostpointercapture = () => {
    held = null;
    history.commit();
  };
  node.onkeyup = node.onblur = () => history.commit();
  node.onkeydown = (event) => {
    const step = event.key === "Home" ? [0, 0] : KEYS[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const { yaw, pitch } = board.setup.start.values;
    if (event.key === "Home") history.move(board.withValues({ yaw, pitch }));
    turn(RADIANS_PER_KEY * step[0], RADIANS_PER_KEY * step[1]);
  };

  /** @type {Vec} */
  let size = [0, 0];
  let drawn = "";
  const observer = new ResizeObserver(([{ contentRect }]) => {
    size = [Math.floor(contentRect.width), Math.floor(contentRect.height)];
    board.redraw();
  });
  observer.observe(node);
  board.onDestroy(() => observer.disconnect());
  board.watch(() => {
    if (!size[0] || !size[1]) return;
    const figure = build();
    const wanted = JSON.stringify([figure, camera(), size, board.theme, devicePixelRatio]);
    const filling = fills ? fillingZoom(figure.box, camera().pitch, size, RIM * board.theme.scale) : 0;
    if (wanted !== drawn)
      new Picture(canvas, size, figure.box, camera(), Math.max(zoom, filling), board.theme).draw(figure);
    drawn = wanted;
    setAttribute(node, "data-camera", Object.values(camera()).join());
  });
  return node;
}
