// What the room's modules share. What crosses the server is in endpoints.d.ts.

type RoomResponse = Seat["responses"][string];
type ResponseKind = Prompt["kind"];

/** As svm_ui/room/page.py sends it. */
interface RoomSetup extends PageSetup {
  stops: Stop[];
  others: OtherStops;
  pages: Record<string, string>;
  scenes: Record<"point" | "tune", Scene>;
  tuning: { C: number[]; gamma: number[]; testSize: number };
  most: Record<"students" | "rooms", number>;
}

type RoomPane = import("../../canvas/web/pane.js").Pane<RoomSetup>;

/** One round of one question, as the teacher's browser keeps it. It has responses, and no counts. */
interface SavedRound extends Round {
  key: string;
  /** Among the room's rounds. */
  place: number;
  /** The seats whose point has to stay where it is. */
  fixed: string[];
  /** The seats whose latest response is not among `responses`, and why. */
  uncounted: Record<string, "late" | "removed">;
  /** How many stages of its results have been shown. */
  revealed: number;
  /** True if its answer was on the projector when the class was last on it. */
  answered: boolean;
}

/** With its rounds, all that the teacher's browser needs to bring a room back. */
interface SavedRoom {
  /** In milliseconds, or 0 where it is not known. It is the record's id. */
  opened: number;
  secret: string;
  id: string;
  code: string;
  revision: number;
  /** A random name of the one tab that may write this room. */
  leader: string;
  route: string[];
  own: Stop | null;
  /** The id of the teacher's own lecture, or "". */
  lecture: string;
  rehearsal: boolean;
  showing: Showing;
  access: Access;
  /** Each seat's student number, or "". */
  roster: Record<string, string>;
  /** The seats that were given up. */
  left: string[];
  /** True while the class does a step's own activity, after the step. */
  activity: boolean;
  /** The stage of the results that is on screen. 0 is an activity's instructions. */
  stage: number | null;
  /** The turn of the paired phone's last command. */
  obeyed: number;
}

/** With its responses, all that a phone needs to come back as the same student. */
interface SavedMember {
  room: string;
  token: string;
  turn: number;
  /** The last turn that the teacher's browser is known to have received. */
  received: number;
  remote: boolean;
  /** null until the student has given it or declined to. */
  number: string | null;
  /** The last of the teacher's scenes that was taken in. */
  sent: number;
  /** The key of the last round in which the student was told that a response did not count. */
  uncounted: string;
  /** When the room was last heard from. */
  heard: number;
  ended: boolean;
}
