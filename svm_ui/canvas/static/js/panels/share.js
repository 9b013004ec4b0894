// A link and a QR code for the scene on screen, with what a teacher can add to them.

import { button, field, row, toggle } from "../ui/controls.js";
import { el, setText } from "../ui/dom.js";

/**
 * The app's address as others must open it. Community Cloud shows the app in a frame under /~/+/.
 * @param {Location | URL} place The playground's address.
 */
export function publicAddress({ origin, pathname }) {
  return origin + pathname.replace("/~/+", "").replace(/\/playground\/?$/, "/");
}

/**
 * The instructions, and the state of each control, that a link carries.
 * @param {Board} board
 */
function teacherPanel(board) {
  const { t } = board.words;
  const { controls } = /** @type {{controls: string[]}} */ (board.setup.options);
  const note = el("input", {
    type: "text",
    maxlength: board.setup.limits.note,
    placeholder: t("teacher.example"),
  });
  note.onchange = () => board.redraw();
  const menus = controls.map((control) => {
    // What only shows results has nothing to lock.
    const states = ["numbers", "solution"].includes(control)
      ? ["free", "hidden"]
      : ["free", "locked", "hidden"];
    const menu = el("select", {}, ...states.map((value) => el("option", { value }, t(`teacher.${value}`))));
    menu.onchange = () => board.redraw();
    return menu;
  });
  let projector = false;
  const node = el(
    "details",
    {},
    el("summary", {}, t("teacher.title")),
    el(
      "div",
      { class: "svm-stack" },
      field(t("teacher.note"), note),
      el("div", { class: "svm-grid" }, ...menus.map((menu, k) => field(t(`control.${controls[k]}`), menu))),
      toggle(
        board,
        t("teacher.projector"),
        () => projector,
        (on) => {
          projector = on;
        },
      ),
    ),
  );
  /** @param {"hidden" | "locked"} state */
  const having = (state) =>
    controls.filter((control, k) => menus[k].value === state || board.scene[state].includes(control));
  const read = () => ({
    note: note.value.trim() || board.scene.note,
    hidden: having("hidden"),
    locked: having("locked"),
    projector,
  });
  return { node, read };
}

/**
 * @param {Board} board
 * @param {HTMLElement} downloads
 */
export function sharePanel(board, downloads) {
  const { t } = board.words;
  const link = el("input", { type: "text", readonly: true, "data-testid": "svm-link" });
  link.onfocus = () => link.select();
  const copy = button(
    t("share.copy"),
    async () => {
      link.select();
      // The clipboard interface is missing on plain http, which is how a classroom laptop serves the app.
      const copied = await navigator.clipboard?.writeText(link.value).then(
        () => true,
        () => false,
      );
      board.notify(t(copied || document.execCommand("copy") ? "share.copied" : "share.copy_by_hand"));
    },
    { icon: "copy", primary: true },
  );
  const [small, large] = [0, 1].map(() => el("img", { class: "svm-qr", alt: t("share.qr") }));
  const dialog = el(
    "dialog",
    { "aria-label": t("share.qr") },
    large,
    button(t("share.close"), () => {}),
  );
  dialog.onclick = () => dialog.close();
  const enlarge = button(t("share.enlarge"), () => dialog.showModal());
  const remark = el("p", { class: "svm-quiet" });
  const teacher = teacherPanel(board);
  const words = el("div", { class: "svm-stack" }, field(t("share.link"), link), row(copy, enlarge), remark);
  const node = el(
    "div",
    { class: "svm-stack" },
    el("div", { class: "svm-share" }, words, small),
    downloads,
    teacher.node,
    dialog,
  );
  small.hidden = true;

  let asked = { scene: /** @type {Scene | null} */ (null), settings: "" };
  let pending = 0;
  board.watch(() => {
    if (node.hidden) return;
    const question = { kind: "link", base: publicAddress(location), ...teacher.read() };
    const settings = JSON.stringify(question);
    const current = asked.scene === board.scene && asked.settings === settings;
    // A link to an earlier scene must not be copied by mistake.
    const ready = current && !pending;
    copy.toggleAttribute("disabled", !ready);
    enlarge.toggleAttribute("disabled", !ready || small.hidden !== false);
    small.toggleAttribute("data-stale", !ready);
    if (!ready) link.value = "";
    if (current || !board.settled) return;
    asked = { scene: board.scene, settings };
    pending++;
    board.ask(question).then(({ url, qr }) => {
      pending--;
      link.value = url ?? "";
      small.hidden = !qr;
      if (qr) small.src = large.src = qr;
      const local = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
      setText(remark, !url ? t("share.failed") : !qr ? t("share.too_long") : local ? t("share.local") : "");
      board.redraw();
    });
  });
  return node;
}
