// Why a person could not read these elements, or null. `patterns` say which of their text counts: by default, any.
(elements, patterns) => {
  // A hit test passes through what takes no pointer, and the eye does not.
  const solid = new CSSStyleSheet();
  solid.replaceSync("* { pointer-events: auto !important }");
  const scrolls = new Map();

  const alpha = (colour) => Number(/(?:^rgba\(.*,|\/) ([\d.e-]+)\)$/.exec(colour)?.[1] ?? 1);
  const isShown = (element) => {
    for (let node = element; node; node = node.parentElement)
      if (getComputedStyle(node).opacity === "0") return false;
    return getComputedStyle(element).visibility === "visible";
  };
  const isOpaque = (element) => isShown(element) && alpha(getComputedStyle(element).backgroundColor) > 0.5;
  const nameOf = (element) => element.cloneNode().outerHTML.slice(0, 120);

  function obstacleAt(element, box) {
    const stack = document.elementsFromPoint(box.left + box.width / 2, box.top + box.height / 2);
    const depth = stack.findIndex((node) => element.contains(node));
    if (depth < 0) return "it is cut off, off the page or behind a dialog";
    const cover = stack.slice(0, depth).find(isOpaque);
    return cover ? `it is covered by ${nameOf(cover)}` : null;
  }

  /** Scrolls as a person can, which leaves out a box that hides its overflow. */
  function bringToMiddle(element, measure) {
    for (let node = element; node; node = node.parentElement) {
      const isRoot = node === document.scrollingElement;
      const { overflowX, overflowY } = getComputedStyle(node);
      const [across, down] = [overflowX, overflowY].map((overflow) => isRoot || /auto|scroll/.test(overflow));
      if (!across && !down) continue;
      if (!scrolls.has(node)) scrolls.set(node, { left: node.scrollLeft, top: node.scrollTop });
      const port = isRoot ? new DOMRect(0, 0, innerWidth, innerHeight) : node.getBoundingClientRect();
      const box = measure();
      const left = across ? box.left + box.width / 2 - port.left - port.width / 2 : 0;
      const top = down ? box.top + box.height / 2 - port.top - port.height / 2 : 0;
      node.scrollBy({ left, top, behavior: "instant" });
    }
  }

  /** Of an element, or of a range of its own text. */
  function obstacle(element, part = element) {
    const measure = () => [...part.getClientRects()].find(({ width, height }) => width && height);
    if (!isShown(element) || !measure()) return "it is hidden";
    if (!obstacleAt(element, measure())) return null;
    bringToMiddle(element, measure);
    return obstacleAt(element, measure());
  }

  function textObstacle({ node, from }, start, end) {
    // KaTeX has each formula twice, once for screen readers.
    const formula = node.parentElement.closest(".katex");
    if (formula) return obstacle(formula.querySelector(".katex-html > *"));
    const range = new Range();
    range.setStart(node, Math.max(0, start - from));
    range.setEnd(node, Math.min(node.length, end - from));
    return range.toString().trim() ? obstacle(node.parentElement, range) : null;
  }

  function obstacleTo(element, pattern) {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const pieces = [];
    let text = "";
    while (walker.nextNode()) {
      const node = walker.currentNode;
      if (node.parentElement.closest("style, script, option, textarea")) continue;
      if (/[^\s\u200b]/.test(node.data)) pieces.push({ node, from: text.length });
      text += node.data;
    }
    if (!pattern) {
      const found = pieces.length ? [] : [obstacle(element)];
      for (const piece of pieces) if (found.at(-1) !== null) found.push(textObstacle(piece, 0, Infinity));
      return found.at(-1);
    }
    let found = "it is not there";
    // Playwright matches a pattern against the text as it is, and a string with its spaces evened out.
    for (const { index: start, 0: match } of text.matchAll(new RegExp(pattern.source, `g${pattern.flags}`))) {
      const end = start + match.length;
      const within = pieces.filter(({ node, from }) => from < end && from + node.length > start);
      found = within.reduce((first, piece) => first ?? textObstacle(piece, start, end), null);
      if (!found) break;
    }
    return found;
  }

  document.adoptedStyleSheets.push(solid);
  try {
    let [next, found] = [0, "it is not there"];
    // As in Playwright, a list of texts is looked for in order.
    for (const element of elements) {
      found = obstacleTo(element, patterns[next]);
      if (!found && ++next === patterns.length) return null;
    }
    return found ?? "it is not there";
  } finally {
    document.adoptedStyleSheets.pop();
    for (const [node, place] of scrolls) node.scrollTo({ ...place, behavior: "instant" });
  }
};
