// The form for what is said at one stop, with what the slide will make of it.

import { linkTo } from "../../canvas/web/address.js";
import { storedScene } from "../../canvas/web/history.js";
import { store } from "../../canvas/web/store/index.js";
import { button, field, rebuilt, row } from "../../canvas/web/ui/controls.js";
import { el, setHtml, setText } from "../../canvas/web/ui/dom.js";
import { wordingOf } from "../../course/web/lecture.js";
import { prose, rich } from "../../course/web/prose.js";

/** @typedef {Exclude<keyof Wording, "scene" | "minutes">} TextField */

/** @type {Record<TextField, number>} */
const ROWS = { title: 1, text: 6, link: 1, question: 2, sentence: 2, note: 3 };

/** @type {(stop: Stop) => TextField[]} */
function fieldsOf({ id, page, part, proof }) {
  if (page === "slide")
    return ["title", "text", ...(id === "slide.end" ? /** @type {const} */ (["link"]) : []), "note"];
  return part && part !== "recap" && !proof ? ["question", "sentence", "note"] : ["note"];
}

/**
 * @param {GuidePane} pane
 * @param {Plan} plan
 * @param {string} stop
 * @param {TextField} name
 * @param {() => string} ours
 */
function textField(pane, plan, stop, name, ours) {
  const [{ t }, most] = [pane.words, pane.setup.most[name]];
  const box = ROWS[name] > 1 ? el("textarea", { rows: ROWS[name] }) : el("input", { type: "text" });
  const error = el("p", { class: "svm-error", role: "alert" });
  const id = () => `${plan.id}:${stop}:${name}`;
  /** A text past the limit is kept whole until it has been shortened, and the slide has its start. */
  const kept = () => {
    const [own, whole] = [wordingOf(stop, plan.id)[name], store.value("overlong", id()).text];
    return own && whole.startsWith(own) ? whole : own || ours();
  };
  /** What the box was last in step with. What is being typed is left alone until that changes. */
  let known = /** @type {string | null} */ (null);
  box.oninput = () => {
    const text = box.value === ours() ? "" : box.value;
    plan.write(stop, { [name]: [...text].slice(0, most).join("") });
    if (text.length > most) store.put("overlong", id(), { text });
    else if (store.get("overlong", id())) store.remove("overlong", id());
    known = kept();
  };
  pane.watch(() => {
    box.placeholder = ours() || (pane.words.has(`wording.${name}_hint`) ? t(`wording.${name}_hint`) : "");
    if (kept() !== known) [box.value, known] = [kept(), kept()];
    const count = [...box.value].length;
    setText(error, count > most ? t("wording.too_long", { count, most }) : "");
  });
  return el("div", {}, field(t(`wording.${name}`), box), error);
}

/** @type {(pane: GuidePane, plan: Plan, stop: string) => HTMLElement} */
function minutesField(pane, plan, stop) {
  const [{ t }, most] = [pane.words, pane.setup.most.minutes];
  const box = el("input", { type: "text", inputmode: "numeric", size: 3 });
  const error = el("p", { class: "svm-error", role: "alert" });
  let known = 0;
  box.oninput = () => {
    const minutes = Number(box.value);
    const sound = /^\s*\d*\s*$/.test(box.value) && minutes <= most && (minutes > 0 || !box.value.trim());
    setText(error, sound ? "" : t("wording.bad_minutes", { most }));
    if (sound) plan.write(stop, { minutes });
    known = plan.stop(stop)?.minutes ?? 0;
  };
  pane.watch(() => {
    const now = plan.stop(stop)?.minutes ?? 0;
    box.placeholder = String(now);
    if (now === known) return;
    [box.value, known] = [String(now), now];
    setText(error, "");
  });
  return el("div", { class: "svm-minutes" }, field(t("wording.minutes"), box), error);
}

/** @type {(pane: GuidePane, plan: Plan, stop: string) => HTMLElement} */
function sceneButtons(pane, plan, stop) {
  const { t } = pane.words;
  const error = el("span", { class: "svm-error", role: "alert" });
  const take = button("", async () => {
    const { code } = await pane.ask("lecture.scene", {
      scene: storedScene("playground") ?? pane.setup.start,
    });
    setText(error, code ? "" : t("wording.no_scene"));
    if (code) plan.write(stop, { scene: code }, !!wordingOf(stop, plan.id).scene);
  });
  const drop = button(t("wording.drop_scene"), () => plan.write(stop, { scene: "" }, true));
  const way = rebuilt(
    pane,
    () => wordingOf(stop, plan.id).scene,
    () => {
      const { scene } = wordingOf(stop, plan.id);
      return [
        linkTo(
          pane.site.base,
          scene ? `?s=${scene}` : "",
          t(scene ? "wording.open_scene" : "wording.playground"),
        ),
      ];
    },
    el("span"),
  );
  pane.watch(() => {
    drop.hidden = !wordingOf(stop, plan.id).scene;
    setText(take, t(drop.hidden ? "wording.take_scene" : "wording.retake_scene"));
  });
  return row(take, drop, way, error);
}

/**
 * What a slide cannot show as it was written.
 * @param {GuidePane} pane
 * @param {HTMLElement} preview It has the proportions of a slide.
 * @param {Reply<"lecture.wording">} written
 * @param {Required<Wording>} wording
 */
function faultsIn({ words: { t } }, preview, { error, stray, link, scene }, wording) {
  if (error) return [t("wording.refused")];
  const size = Number.parseFloat(getComputedStyle(preview).fontSize);
  const all = (/** @type {string} */ selector) => [...preview.querySelectorAll(selector)];
  return [
    ...all(".katex-error").map(({ textContent }) => t("wording.bad_formula", { formula: textContent ?? "" })),
    stray && t("wording.stray", { command: stray }),
    wording.link.trim() && !link && t("wording.bad_link"),
    all(".katex-display, table, pre").some((one) => one.scrollWidth > one.clientWidth + 2) &&
      t("wording.too_wide"),
    all(".svm-text").some((one) => one.clientHeight > (scene ? 19 : 27) * size) && t("wording.too_much"),
    all(".svm-spoken").some((one) => one.clientHeight > 3.4 * size) && t("wording.too_tall"),
  ].filter((fault) => typeof fault === "string" && fault);
}

/**
 * @param {GuidePane} pane
 * @param {Plan} plan
 * @param {Stop} stop
 * @param {...HTMLElement} more Buttons to go at its foot.
 */
export function wordingForm(pane, plan, stop, ...more) {
  const { t, lang } = pane.words;
  const { id } = stop;
  const isSlide = stop.page === "slide";
  /** @type {Reply<"lecture.wording"> | null} The last reply, which stays while the next is on its way. */
  let written = null;
  pane.watch(() => {
    written =
      pane.replyTo("lecture.wording", { stop: id, wording: wordingOf(id, plan.id), lang }, id) ?? written;
  });
  const fields = fieldsOf(stop).map((name) =>
    textField(pane, plan, id, name, () => written?.ours?.[name] ?? ""),
  );
  const drawn = () => {
    const { title = "", lines = [], question, sentence, scene } = written ?? {};
    const text = el("div", { "data-beside": !!scene }, ...lines.map((line) => prose(pane.site, line)));
    if (isSlide) return title || lines.length ? [setHtml(el("h2"), rich(title)), text] : [];
    return [question, sentence].flatMap((html) =>
      html ? setHtml(el("p", { class: "svm-spoken" }), rich(html)) : [],
    );
  };
  const preview = rebuilt(
    pane,
    () => written,
    drawn,
    el("div", { class: "svm-preview", "data-testid": "svm-preview" }),
  );
  const faults = () => (written ? faultsIn(pane, preview, written, wordingOf(id, plan.id)) : []);
  const flags = rebuilt(
    pane,
    faults,
    () => faults().map((fault) => el("p", { class: "svm-message svm-warning" }, String(fault))),
    el("div", { class: "svm-stack", role: "alert" }),
  );
  const live = el("p", { class: "svm-quiet" });
  const restore = button(t("wording.restore"), () => plan.restore(id));
  pane.watch(() => {
    setText(live, written?.notes?.live ? `${t("wording.live")} ${written.notes.live}` : "");
    // A slide of the teacher's own has no words of ours to go back to.
    const ours = !isSlide || id in pane.setup.others;
    restore.hidden = !ours || !Object.values(wordingOf(id, plan.id)).some(Boolean);
  });
  return el(
    "div",
    { class: "svm-stack svm-wording" },
    ...fields.slice(0, -1),
    ...(fields.length > 1 ? [el("p", { class: "svm-quiet" }, t("wording.markup"))] : []),
    ...(isSlide && id !== "slide.end" ? [sceneButtons(pane, plan, id)] : []),
    preview,
    flags,
    ...fields.slice(-1),
    live,
    row(minutesField(pane, plan, id), restore, ...more),
  );
}
