// What svm_ui/exercises sends. Every text in it is HTML, unless it is said to be plain.

type PartView = { boxes: string[] } | { prompt: string; options: string[]; many: boolean };

interface Verdict {
  status: "right" | "wrong" | "blank" | "unread";
  box: number | null;
  message: string;
}

interface FormOptions {
  words: Record<string, string>;
  maxTyped: number;
}

/** A reply on the line. Which fields it has depends on the question. */
interface LineReply {
  error?: string;
  scene?: Scene;
  verdicts?: Verdict[];
}

type Ask = (question: { kind: string } & Record<string, unknown>) => Promise<LineReply>;
