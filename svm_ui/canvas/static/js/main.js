// The component's entry. Streamlit calls `render` at every change of data or theme, so it mounts only once.

import { loadPlotly, loadStyle } from "./load.js";

/** @typedef {{plotly: string, version: string, setup?: Setup, reply?: Reply}} Data */

/**
 * Python sends a setup only until the browser has it. These outlive a page switch.
 * @type {Map<string, Setup>}
 */
const setups = new Map();
/** @type {WeakMap<HTMLElement, {version: string, board?: Board, latest: [Host, Data], unmount: () => void}>} */
const mounts = new WeakMap();

/**
 * @param {Host} host
 * @param {string} base The address that the app's files are relative to.
 * @returns {() => void} Called by Streamlit when the component leaves the page.
 */
export function render(host, base) {
  /** @type {Data} */
  const data = JSON.parse(host.data.json);
  if (data.setup) setups.set(data.version, data.setup);
  const parent = host.parentElement;
  const mount = mounts.get(parent) ?? {
    version: "",
    board: undefined,
    latest: [host, data],
    unmount() {
      mounts.get(parent)?.board?.destroy();
      mounts.delete(parent);
    },
  };
  mounts.set(parent, mount);
  mount.latest = [host, data];
  const setup = setups.get(data.version);
  if (mount.version === data.version) mount.board?.hear(host, data.reply);
  else if (setup) {
    mount.version = data.version;
    build(parent, setup, data, base).catch((error) => {
      console.warn(error);
      mount.version = "";
      if (!mount.board) parent.textContent = setup.labels.cannot_load;
    });
  }
  return mount.unmount;
}

/**
 * @param {HTMLElement} parent
 * @param {Setup} setup
 * @param {Data} data
 * @param {string} base
 */
async function build(parent, setup, data, base) {
  const [plotly, { Board }, activity] = await Promise.all([
    loadPlotly(new URL(data.plotly, base)),
    import("./board.js"),
    import(`./activities/${setup.activity}.js`),
    ...["layout", "controls", "readouts"].map(loadStyle),
  ]);
  const mount = mounts.get(parent);
  if (mount?.version !== data.version) return;
  mount.board?.destroy();
  const [host, latest] = mount.latest;
  mount.board = new Board(host, setup, data.version, plotly, base);
  parent.replaceChildren(mount.board.root);
  mount.board.start(activity.default);
  mount.board.hear(host, latest.reply);
}
