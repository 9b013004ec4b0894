// The HTML that puts a figure and its controls in a Quarto deck, or in Moodle.

import { choice, field } from "../ui/controls.js";
import { el, setText } from "../ui/dom.js";

// In a deck's own pixels, under a slide's title. A whole step needs a taller frame.
const [FIGURE_HEIGHT, STEP_HEIGHT] = [540, 780];

/** @type {Record<string, (url: string) => Record<string, string | number>>} */
const FRAMES = {
  // With data-src a deck loads the frame on its own slide, and data-external keeps Pandoc from inlining it.
  quarto: (url) => ({
    "data-src": `${url}&alone=figure&deck=true`,
    "data-external": 1,
    height: FIGURE_HEIGHT,
  }),
  moodle: (url) => ({ src: `${url}&alone=figure`, height: FIGURE_HEIGHT }),
  step: (url) => ({ src: `${url}&alone=true`, height: STEP_HEIGHT }),
};

/**
 * @param {Pane} pane
 * @param {string} title
 * @param {() => string} url "" while there is no link.
 * @param {string[]} kinds
 */
export function embedBox(pane, title, url, kinds = ["quarto", "moodle"]) {
  const { t } = pane.words;
  let [kind] = kinds;
  const options = kinds.map((value) => ({ value, html: t(`embed.${value}`) }));
  const picker = choice(
    pane,
    t("embed.where"),
    options,
    () => kind,
    (value) => {
      kind = value;
    },
  );
  const code = el("textarea", { rows: 4, readonly: true, "data-testid": "svm-snippet" });
  code.onfocus = () => code.select();
  const box = field("", code);
  pane.watch(() => {
    // Community Cloud lets itself be framed only with `embed`.
    const frame = FRAMES[kind](`${url().replace("&projector=true", "")}&embed=true`);
    const html = url() && el("iframe", { ...frame, title, width: "100%", style: "border: 0" }).outerHTML;
    if (code.value !== html) code.value = html;
    setText(box.children[0], t(kind === "quarto" ? "embed.in_deck" : "embed.in_page"));
  });
  return el("div", { class: "svm-stack" }, el("div", {}, picker), box);
}
