// When the server is away, Streamlit covers the page with a dialog and makes the rest inert. It has no setting
// for that, and the canvas works without the server, so the dialog is closed as a student would close it.

/** @param {Board} board */
export function dismissConnectionDialog(board) {
  const observer = new MutationObserver(() => {
    const dialog = document.querySelector('body > [data-testid="stDialog"]');
    if (dialog?.querySelector("h2")?.textContent !== "Connection error") return;
    /** @type {HTMLElement | null} */ (dialog.querySelector('button[aria-label="Close"]'))?.click();
    board.notify(board.words.t("waiting"));
  });
  observer.observe(document.body, { childList: true });
  board.onDestroy(() => observer.disconnect());
}
