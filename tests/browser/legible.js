// What a slide's back row could not read: small type, broken lines, and whatever is cut off or covered.
() => {
  // At 1024 × 768, in pixels. A larger screen must have as much more.
  const scale = Math.min(innerWidth / 1024, innerHeight / 768);
  const [SMALLEST, SENTENCE, PLOT] = [18, 24, 540].map((pixels) => pixels * scale - 0.05);
  const SENTENCE_WORDS = 9;
  const faults = new Set();
  const short = (text) => `“${text.trim().replace(/\s+/g, " ").slice(0, 40)}”`;
  const front = [...document.querySelectorAll("dialog[open], .svm-results-screen")].at(-1);
  const roots = front ? [front, ...document.querySelectorAll(".svm-corner")] : [document.body];
  const all = (selector) => roots.flatMap((root) => [...root.querySelectorAll(selector)]);
  const isShown = (node) => node.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const isUnseen = (node) => {
    for (let outer = node; outer; outer = outer.parentElement)
      if (outer.matches(".katex-mathml") || getComputedStyle(outer).clipPath === "inset(50%)") return true;
    return false;
  };
  const rectsOf = (node, start, end) => {
    const range = document.createRange();
    range.selectNodeContents(node);
    if (end) [range.setStart(node, start), range.setEnd(node, end)];
    return [...range.getClientRects()].filter(({ width }) => width > 0.5);
  };
  const textsIn = (root) => {
    const [walker, found] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), []];
    while (walker.nextNode()) {
      const { currentNode: node } = walker;
      const wanted = /[^\s\u200b\u2060]/.test(node.data) && isShown(node.parentElement);
      if (wanted && !isUnseen(node.parentElement) && rectsOf(node).length) found.push(node);
    }
    return found;
  };
  const sizeOf = (node) => Number.parseFloat(getComputedStyle(node).fontSize) * (node.currentCSSZoom ?? 1);
  const BLOCK = "p, li, legend, h2, dt, dd, td, th, button, label, text, summary, div";

  const boxes = [];
  for (const node of roots.flatMap(textsIn)) {
    const { data, parentElement: parent } = node;
    if (sizeOf(parent) < SMALLEST) faults.add(`small type: ${short(data)}, ${sizeOf(parent).toFixed(1)} px`);
    for (const { left, right, top, bottom, height } of rectsOf(node)) {
      // A line's box is taller than its letters.
      const box = { left, right, top: top + 0.25 * height, bottom: bottom - 0.25 * height };
      boxes.push({ ...box, data, block: parent.closest(BLOCK) });
      if (left < -1 || right > innerWidth + 1 || box.top < 0 || box.bottom > innerHeight)
        faults.add(`off the screen: ${short(data)}`);
    }
  }
  for (const node of all("button, input, select").filter(isShown))
    boxes.push({
      ...node.getBoundingClientRect().toJSON(),
      data: node.ariaLabel ?? node.textContent,
      block: node,
    });
  for (const [k, a] of boxes.entries())
    for (const b of boxes.slice(0, k)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      const related = a.block.contains(b.block) || b.block.contains(a.block);
      if (across > 1.5 && down > 1.5 && !related)
        faults.add(`overlap: ${short(a.data)} and ${short(b.data)}`);
    }
  for (const canvas of all(".svm canvas").filter(isShown)) {
    const { font } = canvas.getContext("2d");
    if (font !== "10px sans-serif" && Number(font.match(/([\d.]+)px/)[1]) < SMALLEST)
      faults.add(`small type on the plot: ${font.match(/[\d.]+px/)}`);
  }

  for (const block of new Set(boxes.map((box) => box.block))) {
    if (!block.closest(".svm") || block.closest(".katex, svg, .svm-legend, .svm-corner, table")) continue;
    const own = textsIn(block).filter(({ parentElement }) => parentElement.closest(BLOCK) === block);
    const prose = own.filter(({ parentElement }) => !parentElement.closest(".katex, .svm-math"));
    const words = prose.flatMap(({ data }) => data.match(/\p{L}{2,}/gu) ?? []);
    if (words.length >= SENTENCE_WORDS && sizeOf(block) < SENTENCE && !block.closest("dialog"))
      faults.add(`small sentence: ${short(words.join(" "))}, ${sizeOf(block).toFixed(1)} px`);
    if (words.length < 3 || block.querySelector("div, br, small")) continue;
    // A line is broken where the word that starts the next one would have fitted with room to spare.
    const pieces = prose.flatMap((node) =>
      [...node.data.matchAll(/\S+/g)].flatMap(({ 0: word, index }) =>
        rectsOf(node, index, index + word.length),
      ),
    );
    pieces.push(
      ...[...block.querySelectorAll(".katex .base, .svm-math")].map((one) => one.getBoundingClientRect()),
    );
    const lines = [];
    for (const piece of pieces.sort((a, b) => a.top + a.bottom - b.top - b.bottom)) {
      const middle = (piece.top + piece.bottom) / 2;
      if (middle - (lines.at(-1)?.middle ?? -1e9) > 0.7 * sizeOf(block)) lines.push({ middle, pieces: [] });
      lines.at(-1).pieces.push(piece);
    }
    const width = block.getBoundingClientRect().width;
    const unbroken = [...block.querySelectorAll(".svm-unbroken, .svm-whole")].map((one) => {
      const range = document.createRange();
      range.selectNodeContents(one);
      return range.getBoundingClientRect();
    });
    for (const [k, { pieces: line }] of lines.slice(0, -1).entries()) {
      const taken = Math.max(...line.map(({ right }) => right)) - Math.min(...line.map(({ left }) => left));
      const [next] = lines[k + 1].pieces.sort((a, b) => a.left - b.left);
      const whole = unbroken.find(
        ({ left, top, bottom }) => Math.abs(left - next.left) < 2 && top < next.bottom && bottom > next.top,
      );
      if (taken + (whole ?? next).width < 0.7 * width) faults.add(`broken line: ${short(words.join(" "))}`);
    }
  }

  for (const node of [...roots, ...all("*")]) {
    const { overflowX, overflowY } = getComputedStyle(node);
    const hides = (overflow, whole, seen) => overflow !== "visible" && seen > 2 && whole > seen + 3;
    if (node.closest("svg, .katex, textarea, input, select, dialog") || !isShown(node) || isUnseen(node))
      continue;
    const name = `${node.classList[0] ?? node.tagName} ${short(node.textContent)}`;
    if (hides(overflowX, node.scrollWidth, node.clientWidth))
      faults.add(`cut off sideways by ${node.scrollWidth - node.clientWidth} px: ${name}`);
    if (hides(overflowY, node.scrollHeight, node.clientHeight) && !node.matches(".katex-display"))
      faults.add(`cut off below by ${node.scrollHeight - node.clientHeight} px: ${name}`);
  }
  for (const plot of all(".svm-surface").filter(isShown))
    if (plot.clientWidth < PLOT - 1) faults.add(`small plot: ${plot.clientWidth} px`);
  return [...faults];
};
