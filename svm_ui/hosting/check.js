// Tries what the app needs of a host. It is sent with the page, so it imports nothing.

// In seconds, on top of any time that the server is asked to wait.
const PATIENCE = 15;

/** @param {{data: {words: Record<string, string>, seconds: number} & Record<"file" | "version" | "expected", string>, parentElement: HTMLElement}} host */
export default function check({ data: { words, file, version, expected, seconds }, parentElement }) {
  // Streamlit calls this again at each change of theme, which must not end a check.
  if (parentElement.querySelector("button")?.textContent === words.start) return;
  const base = performance.getEntriesByType("navigation")[0].name;
  /** @type {(address: string, type: string, ask?: {held: boolean}) => Promise<Response>} */
  const request = async (address, type, ask) => {
    const post = ask && {
      method: "POST",
      body: JSON.stringify({ ask }),
      headers: { "Content-Type": "application/json" },
    };
    const signal = AbortSignal.timeout(1000 * (PATIENCE + (ask?.held ? seconds : 0)));
    const response = await fetch(new URL(address, base), { ...post, signal, cache: "no-store" });
    // A host that does not know a route often answers with its own page.
    if (response.ok && response.headers.get("Content-Type")?.includes(type)) return response;
    throw new RangeError(response.ok ? words.other : `HTTP ${response.status}`);
  };
  /** @type {(held: boolean) => Promise<string>} */
  const answering = async (held) =>
    (await (await request("api/hosting.check", "json", { held })).json()).reply.version;
  const checks = {
    routes: () => Promise.all([request(file, "css"), request("learn", "html")]),
    post: () => answering(false),
    async version() {
      const all = new Set([version, await answering(false).catch(() => version), expected || version]);
      if (all.size > 1) throw new RangeError([...all].join(" ≠ "));
    },
    poll: () => answering(true),
  };

  const [start, list, verdict] = ["button", "div", "p"].map((tag) => document.createElement(tag));
  start.textContent = words.start;
  list.role = verdict.role = "status";
  start.onclick = async () => {
    start.toggleAttribute("disabled", true);
    verdict.textContent = "";
    list.replaceChildren();
    for (const [name, run] of Object.entries(checks)) {
      const line = list.appendChild(document.createElement("p"));
      const title = words[name].replace("<<seconds>>", String(seconds)).replace("<<version>>", version);
      line.textContent = `… ${title}`;
      const fault = await run().then(
        () => "",
        (error) => (error instanceof RangeError ? error.message : words.silence),
      );
      Object.assign(line.dataset, { check: name, passed: !fault });
      line.textContent = fault ? `✗ ${title}: ${fault}. ${words[`${name}_failed`]}` : `✓ ${title}`;
    }
    verdict.textContent = list.querySelector("[data-passed=false]") ? "" : words.passed;
    start.toggleAttribute("disabled", false);
  };
  for (const old of parentElement.querySelectorAll("button, [role=status]")) old.remove();
  parentElement.append(start, list, verdict);
}
