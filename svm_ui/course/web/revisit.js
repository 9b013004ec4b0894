// The way from a wrong answer to the step that teaches it, and back to the question.

import { linkTo, pageName, parameter } from "../../canvas/web/address.js";
import { el } from "../../canvas/web/ui/dom.js";

// Only a page of the app, since anyone can write a link.
const OWN_PATH = /^[a-z_]+(\?[\w=&%.~*+-]*)?$/;

/**
 * It needs the course's labels. The step gets a button that leads back to this page, as its address is now.
 * @param {Pane} pane
 * @param {Pick<Stop, "page" | "part" | "title">} stop
 */
export function revisitLink(
  { site, words },
  { page, part, title },
  text = words.t("course.revisit", { title }),
) {
  const query = new URLSearchParams(location.search);
  for (const name of ["lang", "projector", "back"]) query.delete(name);
  const back = encodeURIComponent(`${pageName()}?${query}`);
  const link = linkTo(site.base, `${page}?part=${part}&back=${back}`, text);
  link.dataset.testid = "svm-revisit";
  return link;
}

/** @type {(pane: Pane, testid?: string) => HTMLElement[]} None, unless a wrong answer led here. */
export function wayBack({ site, words }, testid = "svm-back") {
  const path = parameter("back") ?? "";
  if (!OWN_PATH.test(path)) return [];
  const link = linkTo(site.base, path, `←\u00a0${words.t("course.back")}`);
  Object.assign(link, { className: "svm-button svm-primary" }).dataset.testid = testid;
  return [el("div", { class: "svm-row" }, link)];
}
