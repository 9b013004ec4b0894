// Runs before the app in every frame. It reports exception boxes, and tells when the frame is at rest.
(() => {
  // A longer timer is a patience or a lifetime, and not the next part of some work.
  const SHORT_MS = 200;
  // An animation need never end, so what merely moves is waited for only this long.
  const MOST_FRAMES = 20;
  const UNFINISHED = [
    '[data-testid="stSkeleton"]',
    '[data-testid="stAppSkeleton"]',
    '[class*="st-key-canvas-"]:not(:has(.svm))',
    '[data-testid^="svm-canvas"]:not([data-state="settled"])',
  ];

  // An observer also sees the box that the next run wipes away.
  const seen = new WeakSet();
  new MutationObserver(() => {
    for (const box of document.querySelectorAll('[data-testid="stException"], .st-key-svm-failed')) {
      if (!seen.has(box)) window.reportExceptionBox(box.textContent);
      seen.add(box);
    }
  }).observe(document, { childList: true, subtree: true });

  // Tests may take these away, to play an older browser.
  const { requestAnimationFrame, setTimeout, scheduler } = window;
  const frame = () => new Promise((done) => requestAnimationFrame(done));
  const otherTasks = () => scheduler.postTask(() => {}, { priority: "background" });

  /** The ids of the callbacks that `start` has scheduled and that are still to run. */
  function pending(start, cancel) {
    const [ids, begin, end] = [new Set(), window[start], window[cancel]];
    window[start] = (callback, ms, ...rest) => {
      if (ms > SHORT_MS) return begin(callback, ms, ...rest);
      const run = (...given) => {
        ids.delete(id);
        callback(...given);
      };
      const id = begin(run, ms, ...rest);
      ids.add(id);
      return id;
    };
    window[cancel] = (id) => {
      ids.delete(id);
      end(id);
    };
    return ids;
  }
  const timers = pending("setTimeout", "clearTimeout");
  const frames = pending("requestAnimationFrame", "cancelAnimationFrame");

  // Files and databases are read on other threads, while the page looks idle.
  let reading = 0;
  const ending = (target, ...types) =>
    new Promise((done) => {
      for (const type of types) target.addEventListener(type, done);
    });
  for (const [owner, names, end] of [
    [Blob, ["arrayBuffer", "text"], (promise) => promise],
    [Response, ["arrayBuffer", "blob"], (promise) => promise],
    [IDBFactory, ["open"], (request) => ending(request, "success", "error")],
    [IDBDatabase, ["transaction"], (transaction) => ending(transaction, "complete", "abort")],
  ])
    for (const name of names) {
      const original = owner.prototype[name];
      owner.prototype[name] = function (...given) {
        const result = original.apply(this, given);
        const ended = () => reading--;
        reading++;
        end(result).then(ended, ended);
        return result;
      };
    }

  let scrolled = false;
  addEventListener("scroll", () => (scrolled = true), { capture: true, passive: true });

  function busyWith() {
    const app = document.querySelector('[data-testid="stApp"]')?.dataset;
    if (app?.testConnectionState !== "CONNECTED") return "no connection";
    if (app.testScriptState !== "notRunning") return `the script is ${app.testScriptState}`;
    if (reading) return "reading a file or a database";
    return UNFINISHED.find((selector) => document.querySelector(selector)) ?? null;
  }
  const ends = (animation) => Number.isFinite(animation.effect.getComputedTiming().endTime);
  const isMoving = () =>
    scrolled ||
    timers.size > 0 ||
    frames.size > 0 ||
    document.getAnimations().some((animation) => animation.playState === "running" && ends(animation));

  /** What the frame is busy with after a short wait, or null once it has drawn all that it had to. */
  window.harnessLook = async () => {
    for (const began = performance.now(); busyWith(); await new Promise((done) => setTimeout(done, 10)))
      if (performance.now() - began > SHORT_MS) return busyWith();
    for (let count = 0; count < MOST_FRAMES; count++) {
      scrolled = false;
      await frame();
      await otherTasks();
      if (busyWith() || !isMoving()) break;
    }
    return busyWith();
  };
})();
