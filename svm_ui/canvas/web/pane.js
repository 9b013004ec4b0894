// A part of the page that has words, can ask Python, and is brought up to date one frame at a time.

import { Channel } from "./channel.js";
import { loadPlotly } from "./load.js";
import { followOtherTabs } from "./store/index.js";
import { el } from "./ui/dom.js";
import { readTheme } from "./ui/theme.js";
import { Words } from "./ui/words.js";

/** @template {PageSetup} S */
export class Pane {
  /**
   * Null until it has loaded. The points can be moved meanwhile.
   * @type {Plotly | null}
   */
  plotly = null;
  /** Work that is not on its own channel. */
  waitsFor = () => false;
  /** @type {(() => void)[]} */
  #watchers = [];
  /** @type {(() => void)[]} */
  #cleanups = [];
  /** @type {Map<string, unknown>} */
  #recalled = new Map();
  #request = 0;
  #closed = false;

  /**
   * @param {Site} site
   * @param {S} setup
   */
  constructor(site, setup) {
    this.site = site;
    this.setup = setup;
    this.words = new Words(setup);
    this.theme = readTheme(site.parent);
    this.channel = new Channel(site.base, () => this.redraw());
    this.root = el("div", {
      class: `svm svm-${setup.page}`,
      "data-testid": "svm-canvas",
      "data-state": "waiting",
    });
    site.parent.replaceChildren(this.root);
    this.onDestroy(followOtherTabs(() => this.redraw()));
  }

  /** True when nothing on screen waits for Python. */
  get settled() {
    return !this.channel.busy && !this.waitsFor();
  }

  async withPlotly() {
    this.plotly = await loadPlotly(this.site.plotly);
    this.redraw();
    return this.plotly;
  }

  /** Takes in the page's theme and size. */
  restyle() {
    this.theme = readTheme(this.site.parent);
    this.redraw();
  }

  /**
   * @template {keyof Questions} Name
   * @param {Name} name
   * @param {Questions[Name]["ask"]} ask
   */
  ask(name, ask) {
    return this.channel.ask(name, ask);
  }

  /**
   * For use in every frame: asks once, and is undefined until the reply has come.
   * @template {keyof Questions} Name
   * @param {Name} name
   * @param {Questions[Name]["ask"]} ask
   */
  recall(name, ask) {
    const key = JSON.stringify([name, ask]);
    if (!this.#recalled.has(key)) {
      this.#recalled.set(key, undefined);
      this.ask(name, ask).then((reply) => {
        if (reply.error === undefined) this.#recalled.set(key, reply);
        this.redraw();
      });
    }
    return /** @type {Questions[Name]["reply"] | undefined} */ (this.#recalled.get(key));
  }

  /**
   * Runs `update` in every frame, after any plot is drawn. It should touch the page only where something changed.
   * @param {() => void} update
   */
  watch(update) {
    this.#watchers.push(update);
  }

  /** @param {() => void} cleanup Runs when the pane leaves the page. */
  onDestroy(cleanup) {
    this.#cleanups.push(cleanup);
  }

  redraw() {
    if (this.#closed) return;
    if (!this.settled) this.root.dataset.state = "waiting";
    this.#request ||= requestAnimationFrame(() => {
      this.#request = 0;
      this.paint();
    });
  }

  paint() {
    for (const update of this.#watchers) update();
    this.root.dataset.theme = this.theme.dark ? "dark" : "light";
    this.root.dataset.state = this.settled ? "settled" : "waiting";
  }

  destroy() {
    this.#closed = true;
    this.channel.close();
    cancelAnimationFrame(this.#request);
    for (const cleanup of this.#cleanups) cleanup();
    this.root.remove();
  }
}
