// Fetches plotly.js and style sheets from the app's own server, once each.

/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();

/**
 * @template T
 * @param {string} name
 * @param {() => Promise<T>} load
 * @returns {Promise<T>}
 */
function once(name, load) {
  const known = loading.get(name) ?? load();
  loading.set(name, known);
  known.catch(() => loading.delete(name));
  return /** @type {Promise<T>} */ (known);
}

/**
 * @param {URL} url
 * @returns {Promise<Plotly>}
 */
export function loadPlotly(url) {
  return once("plotly", async () => {
    // Streamlit sends no expiry date, but the address names the version, so any stored copy is good.
    const stored = await fetch(url, { cache: "force-cache" });
    const response = stored.ok ? stored : await fetch(url, { cache: "reload" });
    if (!response.ok) throw new Error(`cannot load ${url}`);
    const address = URL.createObjectURL(new Blob([await response.blob()], { type: "text/javascript" }));
    await import(address);
    URL.revokeObjectURL(address);
    // Kept here, because st.plotly_chart later replaces the global with its own build.
    return Reflect.get(window, "Plotly");
  });
}

/** @param {string} name A file in css/, without its extension. */
export function loadStyle(name) {
  return once(
    `${name}.css`,
    () =>
      new Promise((onload, onerror) => {
        const href = new URL(`../css/${name}.css`, import.meta.url).href;
        document.head.append(
          Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }),
        );
      }),
  );
}
