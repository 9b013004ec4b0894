// Points that are typed, and tables that are pasted, dropped or chosen. Python reads them, and tells which is which.

import { namesAScene } from "../../canvas/web/address.js";
import { isTask } from "../../canvas/web/history.js";
import { asSeen, NO_UNITS, ownPoints } from "../../canvas/web/math/units.js";
import { viewAround } from "../../canvas/web/plot/frame.js";
import { store } from "../../canvas/web/store/index.js";
import { plottedId } from "../../canvas/web/store/plotted.js";
import { alike } from "../../canvas/web/store/records.js";
import { button, field, row } from "../../canvas/web/ui/controls.js";
import { el, filePicker, setText } from "../../canvas/web/ui/dom.js";

/** Kept across a language switch, which builds the panel anew. */
let draft = "";

/**
 * The changes that put points on the plot, or the reason why not.
 * @param {Board} board
 * @param {Point[]} rows In the data's own units.
 * @param {boolean} replace
 * @returns {Changes | string}
 */
function withRows({ scene, plot, setup: { limits } }, rows, replace) {
  /** @type {Point[]} */
  const seen = rows.map((point) => [...asSeen(scene.scaling, point), point[2]]);
  // Points that have nothing to do with the axes on screen start a plain scene.
  const afresh = replace && !seen.some((point) => plot.frame.contains(point));
  const points = afresh ? rows : [...(replace ? [] : scene.points), ...seen];
  if (points.length > limits.points) return "too_many";
  if (points.some(([x1, x2]) => Math.max(Math.abs(x1), Math.abs(x2)) > limits.coordinate)) return "too_large";
  const around = viewAround(points, afresh ? 1 : scene.aspect);
  const tiny = replace && around[2] < scene.view[2] / 5;
  const view = !afresh && !tiny && points.every((point) => plot.frame.contains(point)) ? scene.view : around;
  return { points, view, ...(replace && { population: null }), ...(afresh && NO_UNITS) };
}

/**
 * Tables that are dropped or pasted anywhere on the page.
 * @param {Board} board
 * @param {(given: File | string) => void} take
 */
function listen(board, take) {
  const stop = new AbortController();
  const options = { signal: stop.signal };
  board.onDestroy(() => stop.abort());
  const allowed = () => board.offers("points") && board.offers("data");
  const hasFile = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  // Or the browser would leave the page for the file.
  document.addEventListener("dragover", (event) => hasFile(event) && event.preventDefault(), options);
  /** @param {DragEvent} event */
  const drop = (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    if (allowed()) take(file);
  };
  /** @param {ClipboardEvent} event */
  const paste = ({ target, clipboardData }) => {
    const typing =
      target instanceof Element && target.matches("textarea, input:not([type=checkbox], [type=range])");
    // A spreadsheet copies its cells as a picture too.
    const given = clipboardData?.getData("text/plain") || clipboardData?.files[0];
    if (given && !typing && allowed()) take(given);
  };
  document.addEventListener("drop", drop, options);
  document.addEventListener("paste", paste, options);
}

/** @param {Board} board */
export function entryPanel(board) {
  const { t, locale, sign, lang } = board.words;
  const { limits } = board.setup;
  const box = el("textarea", { rows: 3, placeholder: t("typed.example"), spellcheck: "false" }, draft);
  const error = el("p", { class: "svm-error", role: "alert" });
  const tool = () => (typeof board.tool === "number" ? board.tool : 1);

  /** @type {import("./table.js").TablePanel | undefined} */
  let table;
  /** @type {Promise<typeof table> | undefined} */
  let loading;
  let pending = 0;
  board.waitsFor = () => pending > 0 || !!table?.busy;
  async function load() {
    pending++;
    const [module, said] = await Promise.all([
      import("./table.js").catch(() => null),
      board.ask("data.words", { lang }),
    ]);
    if (module && said.error === undefined) {
      table = new module.TablePanel(board, said, show);
      node.prepend(table.node);
    } else setText(error, t("typed.no_reader"));
    pending--;
    board.redraw();
    return table;
  }

  /** @param {Scene} scene A table's. The kernel stays, and real data seldom allow a hard margin. */
  function show({ points, names, scaling, aspect, view, probe, C }) {
    board.selected = null;
    board.edit({
      points,
      names,
      scaling,
      aspect,
      view,
      probe,
      population: null,
      C: board.scene.C ?? (names && C),
    });
  }

  /** @type {(rows: Point[], replace: boolean) => boolean} */
  function put(rows, replace) {
    const changes = withRows(board, rows, replace);
    if (typeof changes === "string") setText(error, t(`typed.${changes}`, { limit: limits.points }));
    else board.edit(changes);
    return typeof changes !== "string";
  }

  /** @type {(name: string, content: Blob, replace: boolean) => Promise<boolean>} */
  async function readTable(name, content, replace) {
    loading = table ? loading : load();
    const scene = await (await loading)?.read(name, content, tool());
    if (!scene) return false;
    // Rows can be added only to axes of their own kind.
    if (!replace && alike(scene.names, board.scene.names ?? null)) return put(ownPoints(scene), false);
    show(scene);
    return true;
  }

  /** @type {(text: string, replace: boolean) => Promise<boolean>} */
  async function readText(text, replace) {
    const { names, scaling } = board.scene;
    const ask = { text, label: tool(), names, standardised: !!scaling };
    const reply = text.length > limits.typed ? null : await board.ask("points", ask);
    if (!reply || reply.error === "table") return readTable("", new Blob([text]), replace);
    if (reply.error === undefined) return put(reply.points, replace);
    const place = reply.line ? t("typed.line", { line: reply.line, text: reply.text }) : "";
    setText(error, `${place} ${t(`typed.${reply.error}`, { limit: limits.points })}`.trim());
    return false;
  }

  const forget = () => {
    setText(error, "");
    table?.cancel();
  };
  /** @param {boolean} replace */
  const readBox = async (replace) => {
    const text = box.value;
    forget();
    if ((await readText(text, replace)) && !replace && box.value === text) box.value = draft = "";
  };
  const openTab = () =>
    board.root
      .querySelector(`[aria-controls="${node.closest("[role=tabpanel]")?.id}"]`)
      ?.dispatchEvent(new Event("click"));
  /** @param {File | string} given */
  const take = async (given) => {
    forget();
    openTab();
    if (typeof given !== "string") return void (await readTable(given.name, given, true));
    // One line is a point to add. What cannot be read goes into the box, to be corrected there.
    if (!(await readText(given, given.trim().includes("\n"))) && !box.value)
      box.value = draft = given.slice(0, limits.typed);
  };
  box.oninput = () => {
    draft = box.value;
    forget();
  };
  const current = () => {
    /** @param {number} x */
    const exact = (x) => String(x).replace(".", locale.decimal);
    const lines = ownPoints(board.scene).map(([x1, x2, y]) =>
      [exact(x1), exact(x2), sign(y)].join(`${locale.separator} `),
    );
    box.value = draft = lines.join("\n");
    forget();
  };
  const browse = button(t("typed.browse"), () => {});
  const node = el(
    "div",
    { class: "svm-stack svm-entry" },
    field(t("typed.prompt"), box),
    error,
    row(
      button(t("typed.add"), () => readBox(false), { primary: true }),
      button(t("typed.replace"), () => readBox(true)),
      browse,
      filePicker(browse, {}, ([file]) => take(file)),
      button(t("typed.current"), current),
    ),
  );

  let arriving = namesAScene();
  board.watch(() => {
    if (!loading && board.scene.names && store.get("plotted", plottedId(board.scene))) {
      loading = load();
      // It came from /your_data, and its columns are the first thing to choose.
      if (arriving && !isTask(board.scene)) openTab();
    }
    arriving = false;
  });
  listen(board, take);
  return node;
}
