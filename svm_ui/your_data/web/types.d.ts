// What the steps of /your_data share. What crosses to Python is in endpoints.d.ts.

/** As svm_ui/your_data/page.py sends it. */
interface DataSetup extends PageSetup {
  stops: Stop[];
  offered: Scene["kernel"][];
  prose: Record<string, string>;
  names: Record<string, string>;
  translated: string[];
  lecture: Point[];
  most: Record<"bytes" | "cells" | "wider", number>;
}

type DataPane = import("../../canvas/web/pane.js").Pane<DataSetup>;
/** Enough of a pane to speak of a table. */
type Speaker = { words: DataPane["words"]; setup: Pick<DataSetup, "names" | "translated"> };
type Process = import("./process.js").Process;
type FileSlot = "upload" | "paste" | "second";

/** A student's choices about one table. docs/formats.md describes how they are stored. */
interface Choices {
  split: Split;
  tuning: Tuning;
  /** The cell of the grid that was picked by hand. */
  cell: [number, number] | null;
  machine: number | null;
  axes: [number, number] | null;
  typed: [string, string][];
  way: string;
}

/** The two halves of a step: the picture or table, and the words and controls beside it. */
interface DataStep {
  stage: HTMLElement[];
  side: HTMLElement[];
  /** Under the line that says what is wrong. */
  remedies?: HTMLElement[];
  below?: HTMLElement[];
}
