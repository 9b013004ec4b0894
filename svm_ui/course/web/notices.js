// What is amiss with the browser's storage or with the server, on any page, for as long as it is true.

import { followServer } from "../../canvas/web/channel.js";
import { followWrites, store } from "../../canvas/web/store/index.js";
import { el, setText } from "../../canvas/web/ui/dom.js";

// A word on something that has just been done stays this long.
const DONE_MS = 12_000;

/** What the last page left for this one to say. */
export let arrival = store.value("arrival").notice;
if (arrival) {
  store.remove("arrival");
  setTimeout(() => {
    arrival = "";
    refresh();
  }, DONE_MS);
}

/** @type {Record<string, string>} */
let words = {};
/** @type {import("../../canvas/web/channel.js").Trouble | null} */
let trouble = null;

/** @type {Record<string, () => string>} */
const TEXTS = {
  arrival: () => words[arrival] ?? "",
  unread: () => words[store.fault] ?? "",
  unsaved: () => (store.unsaved ? words.unsaved : ""),
  server: () =>
    trouble
      ? words[`server.${trouble.cause}`]
          .replace("<<status>>", String(trouble.status))
          .replace("<<api>>", trouble.api)
      : "",
};

const lines = Object.entries(TEXTS).map(([name, text]) => {
  const [said, close] = [el("span"), el("button", { type: "button" }, "×")];
  const node = el("p", { "data-notice": name, hidden: true }, said, close);
  let closed = "";
  close.onclick = () => {
    closed = text();
    refresh();
  };
  const update = () => {
    const now = text() ?? "";
    if (now !== closed) closed = "";
    setText(said, now);
    close.ariaLabel = words.close;
    node.hidden = now === closed;
  };
  return { node, update };
});

function refresh() {
  for (const { update } of lines) update();
}

document.body.append(
  el("div", { class: "svm-notices-bar", role: "status" }, ...lines.map(({ node }) => node)),
);
followWrites(refresh);
followServer((now) => {
  trouble = now;
  refresh();
});

/** @param {Record<string, string>} labels */
export function showNotices(labels) {
  words = labels;
  refresh();
}
