// A step's question and conclusion, in the teacher's words where there are any.

import { wordingOf } from "../lecture.js";
import { rich } from "../prose.js";

/**
 * As HTML. Call it in every frame, since a rewritten one is "" until Python has typeset it.
 * @param {Pane} pane
 * @param {StepSetup} step
 */
export function saidAt(pane, { id: stop, ask, takeaway }) {
  const { question, sentence } = wordingOf(stop);
  const wanted = { stop, wording: { question, sentence }, lang: pane.setup.lang };
  const own = question || sentence ? pane.replyTo("lecture.wording", wanted, stop) : null;
  return {
    question: rich(question && !own?.error ? (own?.question ?? "") : ask),
    sentence: rich(sentence && !own?.error ? (own?.sentence ?? "") : takeaway),
  };
}
