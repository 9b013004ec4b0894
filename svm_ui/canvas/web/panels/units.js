// A scene's names and units on screen: the switch that standardises, and which plane the numbers belong to.

import { hasUnits, inOwnUnits } from "../math/units.js";
import { governed, readout, toggle } from "../ui/controls.js";
import { el, escaped } from "../ui/dom.js";
import { line, sub } from "../ui/formula.js";
import { signed } from "../ui/words.js";

/** @type {(name: string, most?: number) => string} A long name loses its middle, since its ends tell more. */
export function shortened(name, most = 24) {
  const [letters, tail] = [[...name], Math.floor(most / 3)];
  if (letters.length <= most) return name;
  return `${letters.slice(0, most - tail - 1).join("")}…${letters.slice(-tail).join("")}`;
}

/** @type {(name: string, most?: number) => string} The same as HTML, with the whole name under the pointer. */
export const brief = (name, most) =>
  `<span class="svm-name" title="${escaped(name)}">${escaped(shortened(name, most))}</span>`;

/** @type {(board: Board) => boolean} */
export const namesClasses = (board) => !!board.scene.names && board.className(1) !== board.words.sign(1);

/** @type {(board: Board, at: Vec | Point, digits?: number) => string} A place as the axes show it. */
export const ownPlace = ({ scene, words }, at, digits = 7) =>
  `(${inOwnUnits(scene.scaling, at)
    .map((x) => words.num(x, digits))
    .join(`${words.locale.separator} `)})`;

/**
 * What x₁ and x₂ stand for and, for a standardised line, f in the data's own units. HTML.
 * @param {Board} board
 * @param {Scene} scene
 * @param {Solved} answer
 */
export function meaningOfX({ words: { t, num } }, { names, scaling }, { w, b }) {
  if (!names) return "";
  const axes = names.axes.map((name) => brief(name));
  const meanings = axes.map((name, k) => {
    const value = scaling ? `(${name} ${signed(num(-scaling[k][0]))})/${num(scaling[k][1])}` : name;
    return `${sub("<i>x</i>", k + 1)} = ${value}`;
  });
  const said = `<p class="svm-apart">${line(...meanings)}</p>`;
  if (!w || !scaling) return said;
  const slopes = w.map((value, k) => value / scaling[k][1]);
  const intercept = b - slopes[0] * scaling[0][0] - slopes[1] * scaling[1][0];
  const terms = [
    `${num(slopes[0])} · ${axes[0]}`,
    `${signed(num(slopes[1]))} · ${axes[1]}`,
    signed(num(intercept)),
  ];
  return `${said}<p>${t("units.own_f")} ${line("<i>f</i> =", ...terms)}</p>`;
}

/** @param {Board} board It is there only for a scene that has units. */
export function scalingPanel(board) {
  const { t } = board.words;
  /** @type {boolean | null} What the switch shows until Python has answered. */
  let wanted = null;
  /** @param {boolean} on */
  const set = async (on) => {
    wanted = on;
    const before = board.history.committed;
    const { scene, error } = await board.ask("standardise", { scene: before, on });
    if (wanted !== on) return;
    const now = board.scene;
    // On a slow link the points may have been moved meanwhile, or replaced.
    if (now.points !== before.points && now.names === before.names && hasUnits(now)) return set(on);
    wanted = null;
    if (error === "too_large" || error === "empty") board.notify(t(`units.${error}`));
    if (!scene || now.points !== before.points) return board.redraw();
    const { points, scaling, aspect, view, probe, population } = scene;
    // The data stay the same, so this is allowed where the points are locked.
    board.history.replace({ ...now, points, scaling, aspect, view, probe, population });
  };
  const plane = () => {
    const { scaling, aspect = 1 } = board.scene;
    return t(scaling ? "units.standardised" : aspect === 1 ? "units.equal" : "units.stretched");
  };
  const control = toggle(board, t("units.standardise"), () => wanted ?? !!board.scene.scaling, set);
  const node = el(
    "div",
    { class: "svm-scaling", "data-testid": "svm-scaling", hidden: true },
    governed(board, ["kernel"], control),
    readout(board, plane, "svm-quiet"),
  );
  board.watch(() => node.toggleAttribute("hidden", !hasUnits(board.scene)));
  return node;
}
