// The first answers to check questions, day by day. Python decides from them what to ask again.

import { store } from "../../canvas/web/store/index.js";
import { recalled } from "../../canvas/web/store/kinds.js";

const [MINUTE_MS, DAY_MS] = [60_000, 86_400_000];

/** By the student's own calendar. */
export const today = () => Math.floor((Date.now() - new Date().getTimezoneOffset() * MINUTE_MS) / DAY_MS);

/** @type {(id: string, right: boolean) => void} */
export const recall = (id, right) =>
  store.update("recall", id, { answers: recalled([...store.value("recall", id).answers, [today(), right]]) });

/** @type {(pane: Pane) => Endpoints["review.standing"]["ask"]} */
export const pastAnswers = ({ setup: { lang } }) => ({
  history: Object.fromEntries(store.list("recall").map(([id, { answers }]) => [id, answers])),
  today: today(),
  lang,
});
