// What the room's modules share. What crosses the server is in questions.d.ts.

type RoomResponse = NonNullable<Seat["response"]>;
type ResponseKind = Prompt["kind"];

/** As svm_ui/room/page.py sends it. */
interface RoomSetup extends PageSetup {
  stops: Stop[];
  pages: Record<string, string>;
  scenes: Record<"point" | "tune", Scene>;
  tuning: { C: number[]; gamma: number[]; testSize: number };
  most: Record<"students" | "rooms", number>;
}

type RoomPane = import("../../canvas/web/pane.js").Pane<RoomSetup>;

/** One bar of the results, in plain text. `ids` are the students in it. */
interface Row {
  label: string;
  ids: string[];
  tone?: "good" | "bad";
  /** True where it names a misconception, for the summary. */
  mistake?: boolean;
  /** w₁, w₂ and b of one of the answers. */
  line?: number[];
}

/** One round of one question, as the teacher's browser keeps it. */
interface Round {
  key: string;
  topic: string;
  number: number;
  kind: ResponseKind;
  title: string;
  problem: string;
  scene: Scene | null;
  choice: { question: string; options: string[]; right: number } | null;
  responses: Record<string, RoomResponse>;
  /** Those whose response no longer changes, because it was removed or has to stay. */
  frozen: string[];
  revealed: boolean;
  rows: Row[];
}

/** All that the teacher's browser needs to bring a room back. */
interface Mirror {
  secret: string;
  room: string;
  code: string;
  revision: number;
  route: string[];
  own: Stop | null;
  rehearsal: boolean;
  showing: Showing;
  door: Door;
  /** Each student's number, or "". */
  roster: Record<string, string>;
  rounds: Round[];
  /** True while the class does a step's own activity, after the step. */
  activity: boolean;
  /** The stage of the results that is on screen. 0 is an activity's instructions. */
  stage: number | null;
  /** The turn of the paired phone's last command. */
  obeyed: number;
}

/** All that a phone needs to come back as the same student. */
interface Membership {
  room: string;
  token: string;
  turn: number;
  remote: boolean;
  /** null until the student has given it or declined to. */
  number: string | null;
  responses: Record<string, RoomResponse>;
  /** The last of the teacher's scenes that was taken in. */
  sent: number;
  /** When the room was last heard from. */
  heard: number;
}
