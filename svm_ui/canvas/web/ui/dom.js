// Small helpers for building and updating elements.

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string | number | boolean | undefined>} [attributes] False and undefined are left out.
 * @param {...(Node | string)} children Strings stay text.
 * @returns {HTMLElementTagNameMap[K]}
 */
export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes))
    if (value !== false && value !== undefined) node.setAttribute(name, value === true ? "" : String(value));
  node.append(...children);
  return node;
}

/**
 * @param {Element} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * Only for the app's own labels and numbers. Users' text goes through `setText`.
 * @template {Element} E
 * @param {E} node
 * @param {string} html
 */
export function setHtml(node, html) {
  if (shown.get(node) !== html) node.innerHTML = html;
  shown.set(node, html);
  return node;
}

/**
 * @param {Element} node
 * @param {string} name
 * @param {string | number | boolean} value
 */
export function setAttribute(node, name, value) {
  if (node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
}

let count = 0;

export function uniqueId() {
  return `svm-id-${++count}`;
}

/**
 * Hands the student a file.
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {(svg: string, scale: number) => Promise<HTMLCanvasElement>} */
export async function rasterised(svg, scale) {
  const image = el("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = el("canvas", {
    width: Math.round(scale * image.width),
    height: Math.round(scale * image.height),
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/**
 * Safe on any disk, whatever a user typed.
 * @param {string} words
 * @param {string} extension
 */
export const fileName = (words, extension) =>
  `${(words.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join("-").slice(0, 80)}.${extension}`;

/**
 * The hidden input that a button opens. Choosing the same file again counts again.
 * @param {HTMLElement} opener
 * @param {{accept?: string, multiple?: boolean}} kinds
 * @param {(files: File[]) => unknown} take
 */
export function filePicker(opener, kinds, take) {
  const input = el("input", { type: "file", hidden: true, ...kinds });
  opener.onclick = () => input.click();
  input.onchange = async () => {
    if (input.files?.length) await take([...input.files]);
    input.value = "";
  };
  return input;
}

/** @type {(file: Blob) => Promise<string>} As Python reads bytes from JSON. "" for a folder or a file that has gone. */
export const inBase64 = (file) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result ?? "").replace(/^data:.*,|^data:$/, ""));
    reader.readAsDataURL(file);
  });

/** @type {(html: string) => string} */
export function plain(html) {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const formula of body.querySelectorAll(".math[aria-label]"))
    formula.replaceWith(formula.ariaLabel ?? "");
  return body.textContent ?? "";
}

/** @type {(text: string) => string} A user's text, for HTML or a Plotly label. */
export const escaped = (text) => text.replace(/[&<>"$%]/g, (mark) => `&#${mark.charCodeAt(0)};`);
