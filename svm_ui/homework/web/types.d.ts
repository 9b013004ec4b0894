// What the teacher's homework screens share. What crosses to Python is in endpoints.d.ts.

type Item = Generated | Own;

/** As svm_ui/homework/page.py sends it. */
interface HomeworkOptions {
  kinds: Record<string, string>;
  levels: number[];
  most: Record<string, number>;
}

type HomeworkSetup = PageSetup & HomeworkOptions;
type HomeworkPane = import("../../canvas/web/pane.js").Pane<HomeworkSetup>;
type Workspace = import("./workspace.js").Workspace;
type Grading = import("./grades.js").Grading;

/** A draft that can be handed out: the one being written, or the one being marked. */
interface DraftSource {
  draft: Draft;
  filed: Draft | null;
  isFiled: boolean;
  isSameSet?: boolean;
}
