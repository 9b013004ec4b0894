// The teacher's home.

import { parameter } from "../../canvas/web/address.js";
import { Board } from "../../canvas/web/board.js";
import { Pane } from "../../canvas/web/pane.js";
import { partsPage } from "../../canvas/web/parts.js";
import { setBuilder } from "../../homework/web/builder.js";
import { questionEditor } from "../../homework/web/editor.js";
import { gradesPage } from "../../homework/web/grades.js";
import { playground } from "../../playground/web/layout.js";
import { sharePanel } from "../../playground/web/share.js";
import { lobby } from "../../room/web/lobby.js";
import { guide } from "./guide.js";
import { jobs } from "./jobs.js";

/** @type {LoadPage<{guide: GuideSetup, task: Setup, homework: HomeworkSetup, room: RoomSetup}>} */
export default async function load(site, setup) {
  /** @type {(content: (pane: GuidePane) => HTMLElement) => () => GuidePane} */
  const planning = (content) => () => {
    const pane = new Pane(site, setup.guide);
    pane.root.append(content(pane));
    return pane;
  };
  const parts = {
    jobs: planning(jobs),
    guide: planning(guide),
    task: () =>
      new Board(site, setup.task).start((board) =>
        playground(board, { name: board.words.t("tab.share"), body: sharePanel(board, true) }),
      ),
    questions: () =>
      new Board(site, setup.task).start((board) => playground(board, questionEditor(board, setup.homework))),
    room: () => lobby(site, setup.room),
    homework: () => setBuilder(new Pane(site, setup.homework)),
    grades: () => gradesPage(new Pane(site, setup.homework)),
  };
  const usual = () => ((parameter("route") ?? parameter("activity")) === null ? "jobs" : "guide");
  return partsPage(parts, [["guide"], ["homework", "questions"], ["grades"]], usual);
}
