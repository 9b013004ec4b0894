// The page's address, which is how a canvas tells its page anything: Streamlit follows it as it follows Back.

const LINK = ["s", "preset", "n", "seed"];
// These go along from page to page.
const SETTINGS = ["lang", "projector"];

let announced = false;
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
let returned = arrival.type !== "navigate";
addEventListener("popstate", ({ isTrusted }) => (returned = isTrusted), { capture: true });

/** True when the address was reached by Back, Forward or a reload, and not by following a link. */
export const isReturn = () => returned;

/** @param {string} name */
export const parameter = (name) => new URLSearchParams(location.search).get(name);

/** @type {(name: string) => string | null} Streamlit takes a default value out of the address. */
export const parameterOnArrival = (name) => new URL(arrival.name).searchParams.get(name);

const ROOT = new URL(".", arrival.name).pathname;

/** The name of the page that the address names. */
export const pageName = () => location.pathname.slice(ROOT.length) || "playground";

export const isPresenting = () => parameter("projector") === "true";

/** True in another site's frame that has only the figure and its controls. */
export const isFigure = () => parameter("alone") === "figure";

export const namesAScene = () => LINK.some((name) => parameter(name) !== null);

function announce() {
  announced = true;
  dispatchEvent(new PopStateEvent("popstate"));
}

// A connection may be gone some time before anyone knows, so the last change may not have been heard.
addEventListener("svm-reconnected", () => announced && announce());

/**
 * Goes to another address of the app without loading it anew.
 * @param {URL} url
 * @param {{replace?: boolean}} [options] With `replace`, Back does not return to the present address.
 */
export function goTo(url, { replace = false } = {}) {
  if (url.href === location.href) return;
  history[replace ? "replaceState" : "pushState"]({}, "", url);
  announce();
}

/**
 * This page's address with some parameters set, or taken out by null.
 * @param {Record<string, string | null>} changes
 */
export function addressWith(changes, url = new URL(location.href)) {
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  return url;
}

/**
 * Another page of the app, in the same language and mode.
 * @param {string} base
 * @param {string} path Such as "margin?part=sign", or "" for the playground.
 */
export const pageAddress = (base, path) =>
  addressWith(
    Object.fromEntries(SETTINGS.map((name) => [name, parameter(name)])),
    new URL(`./${path}`, base),
  );

/** @type {(path: string) => URL} The same, where there is no canvas to give the base. */
export const rootAddress = (path) => pageAddress(arrival.name, path);

/**
 * A link to another page of the app, which opens without a new load.
 * @param {string} base
 * @param {string} path
 * @param {...(Node | string)} content
 */
export function linkTo(base, path, ...content) {
  const link = Object.assign(document.createElement("a"), { href: pageAddress(base, path).href });
  link.append(...content);
  link.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    goTo(pageAddress(base, path));
  };
  return link;
}

/**
 * Calls `show` now and whenever the address changes.
 * @param {() => void} show
 * @returns {() => void} Stops following.
 */
export function followAddress(show) {
  let shown = "";
  const follow = () => {
    if (location.href === shown) return;
    shown = location.href;
    show();
  };
  const changes = ["popstate", "svm-address"];
  for (const type of changes) addEventListener(type, follow);
  follow();
  return () => {
    for (const type of changes) removeEventListener(type, follow);
  };
}

/**
 * Calls `show` with this page's `?part=`, or "", now and whenever it or the way to show it changes.
 * @param {(part: string) => void} show
 */
export function followPart(show) {
  const { pathname } = location;
  let shown = /** @type {string | null} */ (null);
  return followAddress(() => {
    const now = ["part", "proof", "projector"].map(parameter).join();
    if (location.pathname !== pathname || now === shown) return;
    shown = now;
    show(parameter("part") ?? "");
  });
}

/** Takes a linked scene out of the address. After an edit it would mislead whoever copied it. */
export const dropLink = () =>
  goTo(addressWith(Object.fromEntries(LINK.map((name) => [name, null]))), { replace: true });
