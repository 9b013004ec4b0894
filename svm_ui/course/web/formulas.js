// For a page where only a teacher's own words can have formulas, so that few students load the typesetter.

const FORMULA = /<(span|div) class=\\?"math /;

/**
 * @template T
 * @param {Site} site
 * @param {T} reply
 * @returns {Promise<T>} With each text that has formulas typeset.
 */
export async function withFormulas(site, reply) {
  const text = JSON.stringify(reply);
  if (!FORMULA.test(text)) return reply;
  const { loadProse, rich } = await import("./prose.js");
  await loadProse(site);
  return JSON.parse(text, (_, value) =>
    typeof value === "string" && FORMULA.test(value) ? rich(value) : value,
  );
}
