// A part of the page that has words, can ask Python, and is brought up to date one frame at a time.

import { Channel } from "./channel.js";
import { Latest } from "./latest.js";
import { loadPlotly } from "./load.js";
import { followOtherTabs } from "./store/index.js";
import { el } from "./ui/dom.js";
import { readTheme } from "./ui/theme.js";
import { Words } from "./ui/words.js";

/** @typedef {{ask?: object, wanted?: string, reply: unknown, latest: Latest<string, any>}} Followed */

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
  /** @type {Map<string, Followed>} */
  #followed = new Map();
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

  /** True where nothing is to be animated: by the reader's wish, or because it is drawn only for a picture. */
  get still() {
    return this.site.parent.inert || matchMedia("(prefers-reduced-motion: reduce)").matches;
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
   * @template {keyof Endpoints} Name
   * @param {Name} name
   * @param {Endpoints[Name]["ask"]} ask
   */
  ask(name, ask) {
    return this.channel.ask(name, ask);
  }

  /**
   * `ask`, for use in every frame: it asks again only when `ask` changes, and is null until that reply has come.
   * @template {keyof Endpoints} Name
   * @param {Name} name
   * @param {Endpoints[Name]["ask"]} ask
   * @param {string} [owner] Tells apart two on one pane that ask at the same name.
   */
  replyTo(name, ask, owner = name) {
    /** @type {Followed} */
    const own = this.#followed.get(owner) ?? {
      reply: null,
      latest: new Latest(
        (text, place) => this.channel.ask(name, JSON.parse(text), place),
        (text, reply) => {
          if (text === own.wanted) own.reply = reply;
          this.redraw();
        },
      ),
    };
    this.#followed.set(owner, own);
    const wanted = ask === own.ask ? own.wanted : JSON.stringify(ask);
    own.ask = ask;
    if (wanted && wanted !== own.wanted) {
      Object.assign(own, { wanted, reply: null });
      own.latest.want(wanted);
    }
    return /** @type {Reply<Name> | null} */ (own.reply);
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
    for (const { latest } of this.#followed.values()) latest.close();
    this.channel.close();
    cancelAnimationFrame(this.#request);
    for (const cleanup of this.#cleanups) cleanup();
    this.root.remove();
  }
}
