// What is on screen, for a room to follow. With no room, nothing listens.

export const live = {
  /** @type {Live | null} */
  now: null,
  onFrame() {},
  /** @type {(answers: string[][]) => boolean} Answers are to be checked. True if the room takes them as a vote instead. */
  onCheck: () => false,
  /** @type {(way: 1 | -1) => boolean} A press of the clicker. True if the room has used it. */
  turn: () => false,
  /** True while a room has put this screen to the student, who is not to be led away from it. */
  isLed: () => false,
};

/** @param {Live} now */
export function goLive(now) {
  live.now = now;
  now.board.watch(() => live.onFrame());
  now.board.onDestroy(() => {
    if (live.now === now) live.now = null;
  });
  dispatchEvent(new Event("svm-live"));
}
