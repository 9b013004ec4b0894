// The preset data sets, with n, noise and seed. Python makes the points, so that a link gives the same ones.

import { hasUnits, NO_UNITS } from "../../canvas/web/math/units.js";
import { presetMenu } from "../../canvas/web/panels/presets.js";
import { button, row } from "../../canvas/web/ui/controls.js";
import { el, setText } from "../../canvas/web/ui/dom.js";
import { evenStops, slider } from "../../canvas/web/ui/slider.js";

/**
 * @typedef {object} Options
 * @property {string[]} presets
 * @property {Record<string, number>} noise
 * @property {number} minPoints
 * @property {number} maxSeed
 */

const USUAL_SIZE = 40;

/** @param {Board} board */
export function presetControls(board) {
  const { t } = board.words;
  const options = /** @type {Options} */ (board.setup.options);
  const chosen = { name: "lecture", n: USUAL_SIZE, noise: /** @type {number | null} */ (null), seed: 0 };
  // The settings are those of the points on screen, whether a reload, a link or Undo brought them.
  let followed = "";
  const follow = () => {
    const { population, values, points } = board.scene;
    const now = String([population, values.n, values.seed]);
    if (population && now !== followed) {
      [chosen.name, chosen.noise] = population;
      chosen.n = values.n ?? Math.max(points.length, options.minPoints);
      seed.value = String(values.seed ?? 0);
      chosen.seed = Number(seed.value);
    }
    followed = now;
  };
  board.watch(follow);

  /** @param {boolean} fresh A new data set brings its own kernel and C. A new sample of it keeps the student's. */
  async function load(fresh) {
    const before = board.scene.points;
    const asked = { ...chosen };
    const { scene } = await board.ask("preset", asked);
    if (!scene) return;
    // On a slow link the student may have placed points meanwhile.
    const now = board.scene.points;
    const placed =
      before.every((point, i) => point === now[i]) && !made.has(now) && !hasUnits(board.scene)
        ? now.slice(before.length)
        : [];
    const points = [...scene.points, ...placed].slice(0, board.setup.limits.points);
    made.add(points);
    const { kernel, C, gamma, view, probe, population } = scene;
    board.selected = null;
    const sample = board.withValues({ n: asked.n, seed: asked.seed });
    board.edit({
      points,
      view,
      population,
      ...NO_UNITS,
      ...sample,
      ...(fresh ? { kernel, C, gamma, probe } : {}),
    });
  }
  /** @type {WeakSet<Point[]>} */
  const made = new WeakSet();

  const menu = presetMenu(board, options.presets, (name) => {
    Object.assign(chosen, { name, noise: null });
    load(true);
  });

  // The lecture's four points are no sample, so the settings then apply to the first preset that is.
  const sampled = () => (chosen.name === "lecture" ? "blobs" : chosen.name);
  const resample = () => {
    const fresh = chosen.name === "lecture";
    chosen.name = sampled();
    load(fresh);
  };
  /** @type {(field: "n" | "noise") => (value: number) => undefined} */
  const setter = (field) => (value) => {
    chosen[field] = value;
  };
  const size = slider(board, {
    symbol: "n",
    name: t("data.n"),
    stops: [4, 6, 8, ...evenStops(10, 100, 10), ...evenStops(120, board.setup.limits.points, 20)],
    get: () => chosen.n,
    set: setter("n"),
    done: resample,
  });
  const noise = slider(board, {
    symbol: `<span class="svm-plain">${t("data.noise")}</span>`,
    name: t("data.noise"),
    stops: evenStops(0, 1, 0.05),
    get: () => chosen.noise ?? options.noise[sampled()],
    set: setter("noise"),
    done: resample,
  });
  const seed = el("input", { type: "text", inputmode: "numeric", size: 6, value: chosen.seed });
  /** @param {string} text */
  const reseed = (text) => {
    if (!/^\d+$/.test(text) || Number(text) > options.maxSeed)
      return board.notify(t("data.bad_seed", { max: options.maxSeed }));
    chosen.seed = Number(text);
    seed.value = text;
    resample();
  };
  seed.onchange = () => reseed(seed.value.trim());
  const title = el("h2");
  board.watch(() => setText(title, t("data.sample", { name: t(`preset.${sampled()}`) })));
  const another = button(t("preset.another"), () =>
    reseed(String((chosen.seed + 1) % (options.maxSeed + 1))),
  );
  const settings = el(
    "div",
    { class: "svm-sample" },
    title,
    size,
    noise,
    row(el("label", { class: "svm-row" }, t("data.seed"), seed), another),
  );
  return { menu, settings };
}
