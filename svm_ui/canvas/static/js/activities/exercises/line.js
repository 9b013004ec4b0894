// The browser's end of svm_ui/exercises/line.py: an unseen component that carries an activity's questions.

import { Wire } from "../../wire.js";

/** @type {Host | null} */
let host = null;
/** @type {Wire | null} */
let wire = null;
/**
 * The canvas may ask before this component is on the page.
 * @type {object | null}
 */
let unsent = null;

/** @param {object} request */
function send(request) {
  unsent = host ? null : request;
  host?.setStateValue("request", { ...request, scene: null });
}

/**
 * Streamlit calls this at every change of data.
 * @param {Host} latest
 */
export function render(latest) {
  host = latest;
  if (unsent) send(unsent);
  const reply = JSON.parse(latest.data.json);
  if (reply) wire?.receive(reply);
  return () => {
    if (host?.parentElement === latest.parentElement) host = null;
  };
}

/**
 * @param {Board} board
 * @returns {Ask} It waits through a lost connection, and never rejects.
 */
export function openLine(board) {
  const nothing = () => {};
  const overdue = () => board.notify(board.words.t("waiting"));
  const own = new Wire({ send, answered: nothing, refused: nothing, overdue });
  wire = own;
  board.onDestroy(() => own.close());
  return async (question) => {
    const told = own.ask(question);
    // A wire sends nothing until it has a scene. This one's never changes, and is left out of the request.
    own.want(board.setup.start);
    const reply = await told;
    board.notify("");
    return reply;
  };
}
