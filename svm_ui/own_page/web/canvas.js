// The canvas of svm_canvas. Its points go to the script as a widget's value, and the answer comes with the next run.

import { Board } from "../../canvas/web/board.js";
import { loadStyle, siteFor } from "../../canvas/web/load.js";
import { headline, sceneLegend } from "../../canvas/web/panels/headline.js";
import { statusPanel } from "../../canvas/web/panels/status.js";
import { toolbar } from "../../canvas/web/panels/toolbar.js";
import { sceneMarks } from "../../canvas/web/plot/marks.js";
import { alike } from "../../canvas/web/store/records.js";
import { legendRow } from "../../canvas/web/ui/legend.js";

/**
 * @typedef {object} OwnHost
 * @property {Record<"setup" | "problem" | "solved", string> & Pick<Host["data"], "files">} data
 * @property {HTMLElement} parentElement
 * @property {(name: string, value: unknown) => void} setStateValue
 * @typedef {{host: OwnHost, board?: Board}} Mount
 */

/** @type {WeakMap<HTMLElement, Mount>} */
const mounts = new WeakMap();

/** @type {(mount: Mount) => (board: Board) => Activity} */
const layOut = (mount) => (board) => {
  const { history, setup } = board;
  board.top.append(toolbar(board, { restart: () => history.replace(setup.start) }));
  board.foot.append(legendRow(board, () => sceneLegend(board)));
  board.side.append(headline(board), statusPanel(board));
  let [heard, sent] = /** @type {[unknown[], unknown]} */ ([[], null]);
  board.waitsFor = () => heard[0] !== history.committed;
  // The script decides the kernel and C, whatever Undo or the last visit had.
  board.watch(() => {
    const { problem, solved } = mount.host.data;
    const scene = { ...history.committed, ...JSON.parse(problem) };
    if (board.scene !== history.committed) return;
    if (!alike(scene, history.committed)) return history.amend(scene);
    if (heard[0] === history.committed && heard[1] === solved) return;
    const [points, answer] = JSON.parse(solved);
    if (alike(points, scene.points)) {
      [heard, sent] = [[history.committed, solved], null];
      board.certify(history.committed, answer);
    } else if (sent !== history.committed) {
      sent = history.committed;
      mount.host.setStateValue("points", scene.points);
    }
  });
  return { marks: () => sceneMarks(board) };
};

/**
 * @param {OwnHost} host
 * @param {string} base
 */
export async function render(host, base) {
  const { data, parentElement } = host;
  await loadStyle(new URL(data.files.style, base));
  const mount = mounts.get(parentElement) ?? { host };
  if (!mount.board || mount.host.data.setup !== data.setup) {
    mount.board?.destroy();
    const setup = { ...JSON.parse(data.setup), part: "", solves: true, endpoint: null, link: null };
    mount.board = new Board(siteFor(parentElement, base, data.files), setup).start(layOut(mount));
  }
  mounts.set(parentElement, Object.assign(mount, { host }));
  mount.board.restyle();
  return () => {
    mounts.get(parentElement)?.board?.destroy();
    mounts.delete(parentElement);
  };
}
