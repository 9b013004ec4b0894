// Written by `python -m svm_ui.server.declarations`. An infinity arrives as null.

interface Endpoints {
  "addresses": { ask: Record<string, never>; reply: Addresses };
  "data.admit": { ask: AskToSend; reply: ToSend };
  "data.download": { ask: AskDownload; reply: { result: Download | null; fault: Remark | null; ahead: number; share: number } };
  "data.grid": { ask: AskSearch; reply: { result: Searched | null; fault: Remark | null; ahead: number; share: number } };
  "data.keep": { ask: AskTable; reply: Stored };
  "data.machine": { ask: AskMachine; reply: { result: SolvedDual | null; fault: Remark | null; ahead: number; share: number } };
  "data.outline": { ask: AskTable; reply: { result: Outline | null; fault: Remark | null; ahead: number; share: number } };
  "data.picture": { ask: AskPicture; reply: { result: Picture | null; fault: Remark | null; ahead: number; share: number } };
  "data.plot": { ask: AskPlot; reply: { result: Plotted | null; fault: Remark | null; ahead: number; share: number } };
  "data.put": { ask: AskPut; reply: Stored };
  "data.search": { ask: AskSearch; reply: { result: Searched | null; fault: Remark | null; ahead: number; share: number } };
  "data.second": { ask: AskSecond; reply: { result: Counted | null; fault: Remark | null; ahead: number; share: number } };
  "data.sketch": { ask: AskSketch; reply: { result: Flat | null; fault: Remark | null; ahead: number; share: number } };
  "data.split": { ask: AskSplit; reply: { result: Partition | null; fault: Remark | null; ahead: number; share: number } };
  "data.test": { ask: AskTest; reply: { result: Tested | null; fault: Remark | null; ahead: number; share: number } };
  "data.typed": { ask: AskTyped; reply: { result: Classified | null; fault: Remark | null; ahead: number; share: number } };
  "data.words": { ask: AskWords; reply: TableWords };
  "exercises.marks": { ask: AskMarks; reply: Marks };
  "exercises.problem": { ask: AskProblem; reply: ProblemView };
  "exercises.set": { ask: AskSet; reply: SetView };
  "exercises.standing": { ask: AskStanding; reply: Standing };
  "exercises.topics": { ask: AskTopics; reply: Topics };
  "handout.chapter": { ask: AskChapter; reply: Chapter };
  "handout.plan": { ask: AskHandout; reply: Handout };
  "homework.answers": { ask: AskAnswers; reply: MarkedAnswers };
  "homework.check": { ask: AskOwn; reply: Checked };
  "homework.gather": { ask: AskFile; reply: Gathered };
  "homework.grades": { ask: AskGradebook; reply: Gradebook };
  "homework.key": { ask: AskBooklet; reply: Download };
  "homework.link": { ask: AskSetLink; reply: SetLinks };
  "homework.mark": { ask: AskMarking; reply: Marking };
  "homework.moodle": { ask: AskBank; reply: Bank };
  "homework.open": { ask: AskFile; reply: OpenedDraft };
  "homework.preview": { ask: AskPreview; reply: Previewed };
  "homework.quarto": { ask: AskBooklet; reply: Zipped };
  "homework.receipt": { ask: AskReceipt; reply: Written };
  "homework.result": { ask: AskResult; reply: SetResult };
  "homework.roll": { ask: AskRoll; reply: Enrolled };
  "homework.roll_file": { ask: AskFile; reply: RollText };
  "homework.scene": { ask: AskEdit; reply: Edited };
  "homework.sheet": { ask: AskBooklet; reply: Download };
  "homework.sort": { ask: AskSorting; reply: Sorting };
  "homework.words": { ask: AskOwnWords; reply: OwnWords };
  "hosting.check": { ask: AskDeployment; reply: Deployment };
  "lecture.link": { ask: AskLectureLink; reply: Link };
  "lecture.open": { ask: AskOpen; reply: Lecture };
  "lecture.scene": { ask: AskSceneCode; reply: SceneCode };
  "lecture.wording": { ask: AskWording; reply: Worded };
  "lesson": { ask: AskLesson; reply: SetupText };
  "link": { ask: AskLink; reply: Link };
  "page_link": { ask: AskPageLink; reply: Link };
  "points": { ask: AskPoints; reply: TypedPoints };
  "preset": { ask: AskPreset; reply: NewScene };
  "probe": { ask: AskProbe; reply: ProbePlace };
  "program": { ask: AskProgram; reply: Download };
  "review.advice": { ask: AskAdvice; reply: Advice };
  "review.draw": { ask: AskDraw; reply: DrawnReview };
  "review.questions": { ask: AskQuestions; reply: Questions };
  "review.standing": { ask: AskRecall; reply: LessonStandings };
  "room.find": { ask: AskRoom; reply: FoundRoom };
  "room.follow": { ask: AskFollow; reply: FollowReply };
  "room.lead": { ask: AskLead; reply: LeadReply };
  "room.setup": { ask: AskSetup; reply: SetupText };
  "room.summary": { ask: AskSummary; reply: RoomSummary };
  "room.tally": { ask: AskTally; reply: Tally };
  "room.typical": { ask: AskAbout; reply: TypicalAnswers };
  "scene": { ask: AskScene; reply: { answer: Solved | NotSeparable | Empty | OneClass | ManyClasses | Unbounded | OutOfPrecision | null; extra: number | null } };
  "scene_table": { ask: AskSceneTable; reply: Download };
  "standardise": { ask: AskStandardise; reply: NewScene };
  "step": { ask: AskStep; reply: { answer: Solved | NotSeparable | Empty | OneClass | ManyClasses | Unbounded | OutOfPrecision | null; extra: Described } };
  "step.proof": { ask: AskProof; reply: Proof };
  "step.show": { ask: AskStep; reply: Demonstration };
  "test_points": { ask: AskTestPoints; reply: Sample };
}

interface Access {
  admitted: string[] | null;
  pairing: boolean;
  remote: string;
}

interface Addresses {
  addresses: string[];
}

interface Admission {
  status: "absent" | "full" | "in" | "left" | "locked";
  code: string;
  showing: Showing | null;
  results: number[] | null;
  uncounted: Uncounted | null;
  received: number;
  steers: boolean;
  preview: Preview | null;
}

interface Advice {
  stops: string[];
}

interface AskAbout {
  problem: string;
  scene: Scene | null;
}

interface AskAdvice {
  history: Record<string, [number, boolean][]>;
  today: number;
  lang: string;
  lessons: string[];
  missed: string[];
}

interface AskAnswers {
  draft: Draft;
  lang: string;
  receipt: string;
}

interface AskBank {
  draft: Draft;
  lang: string;
  variants: number;
}

interface AskBooklet {
  draft: Draft;
  lang: string;
  base: string;
  roll: Roll;
}

interface AskChapter {
  type: "wanted";
  place: number;
  lesson: string;
  parts: string[];
  taught: string[];
  wordings: Record<string, Wording>;
  base: string;
  lang: string;
}

interface AskDeployment {
  held: boolean;
}

interface AskDownload {
  who: string;
  source: Source;
  split: Split;
  tuning: Tuning;
  cell: [number, number];
  what: "alpha" | "notebook" | "r" | "script" | "second" | "short" | "test";
  machine: number | null;
  second: Upload | null;
  lang: string;
}

interface AskDraw {
  history: Record<string, [number, boolean][]>;
  today: number;
  lang: string;
  kind: "daily" | "exam";
  lessons: string[];
  seed: number;
}

interface AskEdit {
  question: Own;
}

interface AskFile {
  name: string;
  data: string;
}

interface AskFollow {
  room: string;
  token: string;
  seat: Seat;
  seen: string;
}

interface AskGradebook {
  draft: Draft;
  lang: string;
  submissions: Submission[];
  forms: FormColumns[];
  roll: Roll;
  picks: Record<string, string>;
  given: Record<string, string>;
}

interface AskHandout {
  lecture: Lecture | null;
  base: string;
  lang: string;
}

interface AskLead {
  secret: string;
  revision: number;
  rehearsal: boolean;
  showing: Showing;
  access: Access;
  feedback: Feedback;
  preview: Preview | null;
  received: Record<string, number>;
  seen: string;
}

interface AskLectureLink {
  base: string;
  lecture: Lecture;
  lang: string;
}

interface AskLesson {
  lang: string;
  name: string;
}

interface AskLink {
  base: string;
  scene: Scene;
  lang: string;
  projector?: boolean;
}

interface AskMachine {
  who: string;
  source: Source;
  split: Split;
  tuning: Tuning;
  cell: [number, number];
  machine: number | null;
  axes: [number, number] | null;
  lang?: string;
}

interface AskMarking {
  draft: Draft;
  lang: string;
  receipts: string[];
}

interface AskMarks {
  code: string;
  lang: string;
  answers: string[][];
}

interface AskOpen {
  code?: string;
  file?: string;
}

interface AskOwn {
  question: Own;
  scene: Scene;
}

interface AskOwnWords {
  texts: [string, boolean][];
}

interface AskPageLink {
  base: string;
  query: Record<string, string>;
}

interface AskPicture {
  who: string;
  source: Source;
  split: Split;
  apart: boolean;
  lang: string;
}

interface AskPlot {
  who: string;
  source: Source;
  lang: string;
  label?: string | null;
  columns?: string[];
  classes?: [string, string] | null;
  without?: string[];
  tool?: number;
}

interface AskPoints {
  text: string;
  label: number;
  names?: Names | null;
  standardised?: boolean;
}

interface AskPreset {
  name: string;
  n?: number;
  noise?: number | null;
  seed?: number;
}

interface AskPreview {
  draft: Draft;
  lang: string;
  place: number;
}

interface AskProbe {
  scene: Scene;
  axis: number;
  text: string;
  lang: string;
}

interface AskProblem {
  code: string;
  lang: string;
}

interface AskProgram {
  scene: Scene;
  lang: string;
  form: "notebook" | "r" | "script" | "short";
}

interface AskProof {
  lang: string;
  name: string;
  part: string;
  edition?: string;
}

interface AskPut {
  data: string;
}

interface AskQuestions {
  ids: string[];
  lang: string;
}

interface AskRecall {
  history: Record<string, [number, boolean][]>;
  today: number;
  lang: string;
}

interface AskReceipt {
  code: string;
  student: string;
  name: string;
  work: (string[][] | Moves)[];
  lang: string;
}

interface AskResult {
  code: string;
  pasted: string;
  lang: string;
}

interface AskRoll {
  roll: Roll;
}

interface AskRoom {
  code: string;
}

interface AskScene {
  scene: Scene;
  lang?: string;
  field?: boolean;
  starts?: Record<string, [number, number, number][]>;
}

interface AskSceneCode {
  scene: Scene;
}

interface AskSceneTable {
  scene: Scene;
  lang: string;
  solution: boolean;
}

interface AskSearch {
  who: string;
  source: Source;
  split: Split;
  tuning: Tuning;
}

interface AskSecond {
  who: string;
  source: Source;
  split: Split;
  tuning: Tuning;
  cell: [number, number];
  second: Upload;
}

interface AskSet {
  code: string;
  student: string;
  typed?: boolean;
}

interface AskSetLink {
  draft: Draft;
  lang: string;
  base: string;
}

interface AskSetup {
  lang: string;
}

interface AskSketch {
  who: string;
  source: Source;
  split: Split;
  kernel: string;
}

interface AskSorting {
  draft: Draft;
  lang: string;
  found: Found[];
}

interface AskSplit {
  who: string;
  source: Source;
  split: Split;
}

interface AskStandardise {
  scene: Scene;
  on: boolean;
}

interface AskStanding {
  code: string;
  lang: string;
  moves: Moves;
}

interface AskStep {
  scene: Scene;
  lang?: string;
  field?: boolean;
  starts?: Record<string, [number, number, number][]>;
  lesson?: string;
  part?: string;
  edition?: string;
  reached?: string[];
  selected?: number | null;
  earlier?: Scene | null;
  note?: Record<string, any>;
  playground?: Scene | null;
  whole?: boolean;
  slide?: "answer" | "question" | null;
}

interface AskSummary {
  roster: Record<string, string>;
  simulated: string[];
  rounds: Round[];
  lang: string;
}

interface AskTable {
  who: string;
  source: Source;
}

interface AskTally {
  round: Round;
  stage: number;
  secret: string;
  lang: string;
}

interface AskTest {
  who: string;
  source: Source;
  split: Split;
  tuning: Tuning;
  cell: [number, number];
  lang?: string;
}

interface AskTestPoints {
  population: ["blobs" | "circles" | "moons" | "overlap" | "spirals" | "xor", number] | null;
}

interface AskToSend {
  ticket: string;
  size: number;
}

interface AskTopics {
  attempts: Tried[];
  lang: string;
}

interface AskTyped {
  who: string;
  source: Source;
  split: Split;
  tuning: Tuning;
  cell: [number, number];
  typed: [string, string][];
  lang: string;
}

interface AskWording {
  stop: string;
  wording: Wording;
  lang: string;
  home?: string | null;
}

interface AskWords {
  lang: string;
}

interface Assigned {
  code: string;
  key: string;
  points: number;
}

interface Ballot {
  question: string;
  options: string[];
  right: number;
}

interface Bank {
  text: string;
  count: number;
  leftOut: number[];
}

interface BoxesView {
  type: "boxes";
  boxes: string[];
  drawn: boolean;
}

interface Candidate {
  id: string;
  label: string;
}

interface Chapter {
  type: "written";
  html: string;
  portraits: Portrait[];
}

interface Checked {
  question: Own;
  code: string;
}

interface ChoiceResponse {
  type: "choice";
  option: number;
}

interface ChoiceView {
  type: "choice";
  prompt: string;
  options: string[];
  many: boolean;
  taps: boolean;
}

interface Classified {
  remarks: Remark[];
  winner: string;
  f: number;
  votes: [string, number][];
  tied: boolean;
}

interface Column {
  text: string;
  said: string;
}

interface Columns {
  heads: string[];
  number: number | null;
  name: number | null;
}

interface CommonMistake {
  text: string;
  count: number;
}

interface Counted {
  read: ReadAs;
  counts: [string, number][];
  remarks: Remark[];
}

interface Demonstration {
  poses: Pose[];
}

interface Deployment {
  version: string;
}

interface Described {
  screen: StepScreen;
  partial: boolean;
  frames: Record<string, Frames>;
}

interface Digit {
  pixels: number[];
  caption: string;
}

interface Doubt {
  column: string;
  example: string;
  withPoint: number;
  withComma: number;
}

interface Download {
  text: string;
}

interface Draft {
  paper: Paper;
  secret: string;
}

interface DrawnReview {
  ids: string[];
}

interface Edited {
  scene: Scene;
}

interface Empty {
  status: "empty";
}

interface Enrolled {
  students: [string, string][];
  columns: Columns | null;
  firstRow: string[];
  leftOut: string[];
  fault: Refusal | null;
}

interface EssayView {
  type: "essay";
  most: number;
}

interface Exact {
  margin: string | null;
  wNorm: string | null;
  b: string | null;
  w: (string | null)[] | null;
  alpha: (string | null)[];
  yf: (string | null)[];
  slack: (string | null)[];
}

interface Exam {
  versions: number;
  seed: number;
}

interface Feedback {
  results: Record<string, number[]>;
  uncounted: Record<string, Uncounted>;
}

interface Field {
  name: string;
  value: string | number | null;
  levels: string[] | null;
  freeText: boolean;
}

interface FigureView {
  points: [number, number, number][];
  new: [number, number] | null;
  line: LineView | null;
  band: boolean;
  given: boolean;
  numbered: boolean;
}

interface Figures {
  support: number;
  b: number;
  objective: number;
  errors: number;
}

interface Flat {
  kind: "along_f" | "curve" | "model" | "projection" | "slice";
  axes: number[];
  share: number;
  ticks: number[][];
  f: number[];
  points: [number, number, number, boolean][];
  titles: string[];
  classes: [string, string];
}

interface FollowReply {
  seen: string;
  id: string;
  admission: Admission;
}

interface FormColumns {
  heads: string[];
  number: number | null;
  name: number | null;
  id: string;
  source: string;
  email: number | null;
}

interface Found {
  source: string;
  row: number;
  text: string;
  form: string;
  cells: string[];
  fault: "" | "large" | "unreadable";
}

interface FoundRoom {
  room: string;
}

interface Frames {
  stops: (number | null)[];
  differences: any[];
}

interface Gap {
  place: number;
  message: string;
}

interface Gathered {
  found: [string, Found][];
  forms: FormColumns[];
}

interface Generated {
  type: "generated";
  kind: string;
  level: number;
  points: number;
}

interface Goal {
  errors: number | null;
  support: number | null;
  margin: number | null;
}

interface GoalResponse {
  type: "goal";
  done: boolean;
  stuck: boolean;
  tried: boolean;
}

interface GradeNotice {
  kind: string;
  student: string;
  number: string;
  name: string;
  text: string;
  about: string;
}

interface Gradebook {
  students: StudentGrade[];
  notices: GradeNotice[];
  mistakes: CommonMistake[];
  graded: number;
  mean: number | null;
  csv: string;
  column: Column | null;
  essays: OpenAnswer[];
}

interface Handout {
  name: string;
  chapters: (Chapter | AskChapter)[];
}

interface Key {
  option: number;
  explanation: string;
  setting: [number, number] | null;
}

interface LeadReply {
  seen: string;
  room: string;
  code: string;
  seats: Record<string, SeatView>;
}

interface Lecture {
  stops: string[];
  title: string;
  wordings: Record<string, Wording>;
  activity: string;
}

interface LessonStandings {
  lessons: Record<string, "shaky" | "solid" | "untried">;
  offered: number;
}

interface LineResponse {
  type: "line";
  w: [number, number];
  b: number;
}

interface LineView {
  w: [number, number];
  b: number;
}

interface Link {
  url: string;
  qr: string | null;
}

interface ManyClasses {
  status: "many_classes";
}

interface Marked {
  name: string;
  fault: "" | "damaged" | "failed" | "other_set" | "version";
  scores: [number, number, string[]][];
}

interface MarkedAnswers {
  problems: [MarkedLine[], string][];
}

interface MarkedLine {
  status: "blank" | "right" | "unread" | "written" | "wrong";
  said: string;
  message: string;
  revisit: ViewTeachingStep | null;
}

interface Marking {
  marked: Marked[];
}

interface Marks {
  verdicts: VerdictView[];
}

interface Moves {
  points: [number, number, number][];
  cost: number | null;
  gamma: number;
}

interface Names {
  axes: [string, string];
  classes: [string, string];
}

interface NewScene {
  scene: Scene;
}

interface NotSeparable {
  status: "not_separable";
  weights: number[];
  point: [number, number] | null;
}

interface Notes {
  question: string;
  sentence: string;
  note: string;
  live: string;
}

interface OneClass {
  status: "one_class";
}

interface OpenAnswer {
  id: string;
  place: number;
  student: string;
  text: string;
  points: number | null;
  faulty: boolean;
}

interface OpenedDraft {
  draft: Draft;
  set: string;
}

interface OutOfPrecision {
  status: "precision";
}

interface Outline {
  read: ReadAs;
  columns: string[];
  head: ((string | number | null)[])[];
  rows: number;
  label: string;
  classes: [string, string[]][];
  usual: string[];
  sparse: string[];
  codes: string[];
  texts: string[];
  pictures: Digit[];
}

interface Own {
  type: "own";
  text: string;
  scene: string;
  how: "choice" | "goal" | "line" | "numbers" | "open" | "support";
  quantities: ("M" | "alpha" | "b" | "f" | "w" | "xi")[];
  options: string[];
  shown: boolean;
  goal: Goal | null;
  key: Key | null;
  points: number;
  markdown?: boolean;
}

interface OwnWords {
  html: string[];
  plain: string[];
  stray: string;
}

interface Paper {
  title: string;
  items: (Generated | Own)[];
  seed: number;
  personal: boolean;
  graded: boolean;
  exam?: Exam | null;
  handIn?: string;
  deadline?: string;
}

interface Partition {
  counts: [string, number, number][];
  unequal: boolean;
  oneHot: string[];
  texts: string[];
  words: number;
  width: number;
  gaps: [string, number][];
  incomplete: number;
  usable: number;
  copies: number;
  weights: [string, number, number][];
  unscaled: number;
  effect: [number, number] | null;
}

interface Picture {
  blocks: (ViewTiles | ViewFormula | ViewNote | ViewItems | ViewGrid | ViewTable | ViewBars | ViewChart | ViewDrawing | ViewSlider | ViewPlayer | ViewButtons | ViewQuiz | ViewForm | ViewGroup)[];
}

interface Plateau {
  value: number;
  exact: string | null;
}

interface PlotChoices {
  columns: string[];
  labels: string[];
  label: string;
  classes: string[];
  rows: number;
  drawn: number;
  others: number;
  incomplete: number;
  warnings: Remark[];
}

interface Plotted {
  scene: Scene;
  link: string;
  choices: PlotChoices;
}

interface PointResponse {
  type: "point";
  point: [number, number, number];
}

interface Portrait {
  scene: Scene;
  page: string;
  part: string;
  selected: number | null;
  reply: { answer: Solved | NotSeparable | Empty | OneClass | ManyClasses | Unbounded | OutOfPrecision | null; extra: Described } | null;
}

interface Pose {
  scene: Scene;
  selected: number | null;
  note: Record<string, any>;
  reached: string[];
  glides: boolean;
}

interface Preview {
  title: string;
  following: string;
  notes: Notes | null;
  present: number;
  rows: [string, number][];
}

interface Previewed {
  html: string;
  problem: string;
  solution: string;
}

interface ProbePlace {
  probe: [number, number];
  view: [number, number, number];
}

interface ProblemResult {
  key: string;
  title: string;
  points: number | null;
  worth: number;
  lines: MarkedLine[];
  work: string[][] | Moves;
}

interface ProblemView {
  code: string;
  key: string;
  title: string;
  own: boolean;
  asked: string;
  graded: boolean;
  sealed: boolean;
  statement: string;
  hint: string;
  solution: string;
  parts: (BoxesView | ChoiceView | EssayView)[];
  scene: Scene;
  solved: Scene | null;
  figure: FigureView | null;
  tool: string | null;
  validation: [number, number, number][];
  response: "choice" | "goal" | "line" | "typed";
}

interface Prompt {
  key: string;
  topic: string;
  kind: "choice" | "goal" | "line" | "point" | "tune" | "typed";
  index: number;
  state: "open" | "over" | "revealed";
}

interface Proof {
  lines: string[];
}

interface Question {
  name: string;
  step: string;
  question: string;
  options: QuizOption[];
  right: number;
  because: string;
}

interface Questions {
  questions: Record<string, Question>;
}

interface QuizOption {
  name: string;
  text: string;
  why: string;
}

interface ReadAs {
  notes: Remark[];
  doubts: Doubt[];
  sheets: string[];
  workbook: boolean;
  dashes: boolean;
  refusal: Remark | null;
}

interface Reading {
  encoding: string | null;
  separator: string | null;
  decimal: "," | "." | null;
  headerLine: number | null;
  sheet: string | null;
  columnDecimals: ([string, "," | "."])[];
  dashes: "missing" | "zero" | null;
  mergeSpellings: boolean;
}

interface Refusal {
  error: string;
  line: number;
  text: string;
}

interface Remark {
  code: string;
  values: Record<string, string | number>;
  warning: boolean;
}

interface Roll {
  text: string;
  columns: Columns | null;
}

interface RollText {
  text: string;
}

interface RoomSummary {
  students: number;
  questions: number;
  hardest: Share[];
  mistakes: Share[];
  csv: string;
}

interface Round {
  topic: string;
  number: number;
  kind: "choice" | "goal" | "line" | "point" | "tune" | "typed";
  title: string;
  problem: string;
  scene: Scene | null;
  choice: Ballot | null;
  responses: Record<string, GoalResponse | LineResponse | ChoiceResponse | TypedResponse | PointResponse | TuneResponse>;
}

interface Sample {
  points: [number, number, number][];
}

interface Scene {
  points: [number, number, number][];
  kernel: string;
  C: number | null;
  gamma: number;
  degree: number;
  r: number;
  kappa: number;
  theta: number;
  layers: ("alpha" | "bare" | "margin" | "probe" | "regions" | "slack" | "snap" | "test" | "w")[];
  view: [number, number, number];
  probe: [number, number];
  population: ["blobs" | "circles" | "moons" | "overlap" | "spirals" | "xor", number] | null;
  note: string;
  hidden: ("C" | "data" | "kernel" | "layers" | "numbers" | "parameters" | "points" | "solution")[];
  locked: ("C" | "data" | "kernel" | "layers" | "numbers" | "parameters" | "points" | "solution")[];
  values: Record<string, number>;
  names: Names | null;
  scaling: [[number, number], [number, number]] | null;
  aspect: number;
}

interface SceneCode {
  code: string;
}

interface Searched {
  costs: number[];
  parameter: string | null;
  values: number[];
  best: [number, number];
  edges: [boolean, boolean, boolean, boolean];
  scores: ((number | null)[])[] | null;
  spreads: (([number | null, number | null])[])[] | null;
  stopped: boolean[][] | null;
  refusal: Remark | null;
}

interface Seat {
  turn: number;
  number: string;
  responses: Record<string, GoalResponse | LineResponse | ChoiceResponse | TypedResponse | PointResponse | TuneResponse>;
  left: boolean;
  remote: boolean;
  commands: ([number, "again" | "next" | "pause" | "previous" | "reveal" | "roam"])[];
}

interface SeatView {
  present: boolean;
  seat: Seat;
}

interface SetLinks {
  code: string;
  link: Link;
  release: Link | null;
}

interface SetResult {
  receipt: string;
  student: string;
  name: string;
  problems: ProblemResult[];
  points: number;
  worth: number;
  grade: number;
  best: number;
}

interface SetView {
  id: string;
  title: string;
  personal: boolean;
  graded: boolean;
  sealed: boolean;
  student: string;
  handIn: string;
  deadline: string;
  problems: Assigned[];
}

interface SetupText {
  text: string;
}

interface Share {
  label: string;
  count: number;
  of: number;
}

interface Showing {
  page: string;
  part: string;
  problem: string;
  upcoming: string;
  prompt: Prompt | null;
  scene: Scene | null;
  sent: number;
  paused: boolean;
  roaming: boolean;
  asksNumber: boolean;
  ended: boolean;
  wording: Wording | null;
}

interface Solved {
  status: "solved";
  alpha: number[];
  b: number;
  w: [number, number] | null;
  wNorm: number | null;
  yf: number[];
  errors: number;
  bRange: [number, number];
  roles: string[];
  residual: number;
  gap: number | null;
  route: string;
  alphaUnique: boolean | null;
  leastEigenvalue: number | null;
  plateau: Plateau | null;
  exact: Exact | null;
  field: number[] | null;
}

interface SolvedDual {
  pairs: [string, string][];
  machine: number;
  support: number;
  rows: number;
  features: string[];
  flat: Flat;
  ours: Figures;
  theirs: Figures | null;
  difference: number;
  converged: boolean;
  residual: number;
  gap: number;
  indefinite: boolean;
  bRange: [number, number];
  bounded: number;
  listed: [number, string, number, number][];
  pictures: Digit[];
  warnings: (ViewTiles | ViewFormula | ViewNote | ViewItems | ViewGrid | ViewTable | ViewBars | ViewChart | ViewDrawing | ViewSlider | ViewPlayer | ViewButtons | ViewQuiz | ViewForm | ViewGroup)[];
  weights: (ViewTiles | ViewFormula | ViewNote | ViewItems | ViewGrid | ViewTable | ViewBars | ViewChart | ViewDrawing | ViewSlider | ViewPlayer | ViewButtons | ViewQuiz | ViewForm | ViewGroup)[];
}

interface Sorting {
  set: string;
  sets: string[];
}

interface Source {
  name: "breast_cancer" | "digits" | "iris" | "paste" | "playground" | "upload" | "wine";
  file: Upload | null;
  points: [number, number, number][];
  names?: Names | null;
  scaling?: [[number, number], [number, number]] | null;
}

interface Split {
  label: string | null;
  without: string[];
  predictors: string[] | null;
  codes: string[];
  share: number;
  seed: number;
  fill: boolean;
}

interface Standing {
  met: boolean;
  text: string;
}

interface StepScreen {
  marks: (ViewPoints | ViewBoundary | ViewContour | ViewWitness | ViewCoordinates | ViewRings | ViewSlacks | ViewHulls | ViewRuler | ViewProbe | ViewHeldOut | ViewClassifier | ViewDrawn | ViewLine | ViewArrow | ViewRing | ViewCircle | ViewLevel | ViewBand | ViewArea | ViewDots | ViewLabel)[];
  legend: ViewKey[];
  figure: (ViewTiles | ViewFormula | ViewNote | ViewItems | ViewGrid | ViewTable | ViewBars | ViewChart | ViewDrawing | ViewSlider | ViewPlayer | ViewButtons | ViewQuiz | ViewForm | ViewGroup)[];
  toolbar: (ViewTiles | ViewFormula | ViewNote | ViewItems | ViewGrid | ViewTable | ViewBars | ViewChart | ViewDrawing | ViewSlider | ViewPlayer | ViewButtons | ViewQuiz | ViewForm | ViewGroup)[];
  above: (ViewTiles | ViewFormula | ViewNote | ViewItems | ViewGrid | ViewTable | ViewBars | ViewChart | ViewDrawing | ViewSlider | ViewPlayer | ViewButtons | ViewQuiz | ViewForm | ViewGroup)[];
  controls: (ViewTiles | ViewFormula | ViewNote | ViewItems | ViewGrid | ViewTable | ViewBars | ViewChart | ViewDrawing | ViewSlider | ViewPlayer | ViewButtons | ViewQuiz | ViewForm | ViewGroup)[];
  key: (ViewTiles | ViewFormula | ViewNote | ViewItems | ViewGrid | ViewTable | ViewBars | ViewChart | ViewDrawing | ViewSlider | ViewPlayer | ViewButtons | ViewQuiz | ViewForm | ViewGroup)[];
  details: (ViewTiles | ViewFormula | ViewNote | ViewItems | ViewGrid | ViewTable | ViewBars | ViewChart | ViewDrawing | ViewSlider | ViewPlayer | ViewButtons | ViewQuiz | ViewForm | ViewGroup)[];
  task: StepTask;
  fixed: boolean;
  veiled: boolean;
  data: any;
  note: Record<string, any> | null;
}

interface StepTask {
  met: string[];
  hint: string;
  holds: boolean;
  lines: Record<string, string>;
}

interface Stored {
  digest: string;
}

interface Street {
  seat: string;
  w: [number, number];
  b: number;
  width: number;
}

interface StudentGrade {
  student: string;
  number: string;
  name: string;
  listed: boolean;
  counted: string;
  candidates: Candidate[];
  disputed: boolean;
  scores: (number | null)[];
  grade: number | null;
}

interface Submission {
  id: string;
  found: Found;
  marked: Marked | null;
}

interface TableWords {
  labels: Record<string, string>;
  mostBytes: number;
}

interface Tally {
  total: number;
  bars: TallyBar[];
  results: Record<string, number[]>;
  streets: Street[];
  widest: Street | null;
  tuned: Tuned[];
}

interface TallyBar {
  label: string;
  count: number;
  tone: "bad" | "good" | "plain";
  line: number[] | null;
  seat: string;
}

interface TestScore {
  model: string;
  accuracy: number;
  interval: [number, number];
  balanced: number;
}

interface Tested {
  classes: string[];
  majority: string;
  unequal: boolean;
  scores: TestScore[];
  verdict: "barely" | "better" | "no_better";
  confusion: number[][];
  ties: number;
  line: number;
  fields: Field[];
  pictures: Digit[];
  warnings: (ViewTiles | ViewFormula | ViewNote | ViewItems | ViewGrid | ViewTable | ViewBars | ViewChart | ViewDrawing | ViewSlider | ViewPlayer | ViewButtons | ViewQuiz | ViewForm | ViewGroup)[];
}

interface ToSend {
  ahead: number | null;
}

interface Topic {
  kind: string;
  standing: "shaky" | "solid" | "untried";
  level: number;
  revisit: ViewTeachingStep | null;
}

interface Topics {
  topics: Topic[];
  suggested: Topic;
}

interface Tried {
  kind: string;
  level: number;
  solved: boolean;
  misses: number;
  help: number;
  moved: boolean;
}

interface TuneResponse {
  type: "tune";
  stops: [number, number];
}

interface Tuned {
  stops: [number, number];
  count: number;
  error: number | null;
}

interface Tuning {
  standardise: boolean;
  kernel: string;
  folds: number;
  weighted: boolean;
  wider: [number, number, number, number];
}

interface TypedPoints {
  points: [number, number, number][];
}

interface TypedResponse {
  type: "typed";
  tries: string[][][];
}

interface TypicalAnswers {
  parts: string[][][];
}

interface Unbounded {
  status: "unbounded";
}

interface Uncounted {
  key: string;
  why: "late" | "late_change" | "removed";
  option: number | null;
}

interface Upload {
  digest: string;
  name: string;
  reading: Reading;
}

interface VerdictView {
  status: "blank" | "right" | "unread" | "written" | "wrong";
  box: number | null;
  message: string;
  entries: boolean[];
  revisit: ViewTeachingStep | null;
}

interface ViewArea {
  type: "area";
  corners: ([number, number] | number)[];
  colour: "accent" | "bad" | "good" | "ink" | "muted" | "paper" | number;
  opacity: number;
  steady: boolean;
}

interface ViewArrow {
  type: "arrow";
  start: [number, number] | number;
  end: [number, number] | number;
  steady: boolean;
  colour: "accent" | "bad" | "good" | "ink" | "muted" | "paper" | number;
  width: number;
  dash: boolean;
  opacity: number;
}

interface ViewAxis {
  title: string | null;
  range: [number, number] | null;
  log: boolean;
  percent: boolean;
  ticks: (number | null)[] | null;
  labels: string[] | null;
  hidden: boolean;
}

interface ViewBand {
  type: "band";
  w: [number, number] | number;
  b: number;
  regions: boolean;
  margin: boolean;
  steady: boolean;
}

interface ViewBar {
  name: string;
  value: string;
  parts: ViewShare[];
}

interface ViewBars {
  type: "bars";
  bars: ViewBar[];
}

interface ViewBoundary {
  type: "boundary";
}

interface ViewButtons {
  type: "buttons";
  options: ViewOption[];
  look: "actions" | "choice" | "menu" | "ticks";
  label: string | null;
  leadAway: boolean;
}

interface ViewCell {
  text: string | null;
  detail: string | null;
  colour: "accent" | "bad" | "good" | "ink" | "muted" | "paper" | number;
  strength: number;
  option: ViewOption | null;
}

interface ViewChart {
  type: "chart";
  label: string;
  series: (ViewTrace | ViewScatter | ViewColumns | ViewShade)[] | null;
  x: ViewAxis;
  y: ViewAxis;
  height: number;
  caption: string | null;
  legend: ViewKey[];
  cursor: string;
}

interface ViewCircle {
  type: "circle";
  at: [number, number] | number;
  radius: number;
  steady: boolean;
  colour: "accent" | "bad" | "good" | "ink" | "muted" | "paper" | number;
  width: number;
  dash: boolean;
  opacity: number;
}

interface ViewClassifier {
  type: "classifier";
  model: "lifted" | "logistic" | "neighbours" | "svm";
  colour: "accent" | "bad" | "good" | "ink" | "muted" | "paper" | number;
  width: number;
  dash: boolean;
  regions: boolean;
}

interface ViewColumns {
  type: "columns";
  x: (number | null)[];
  y: (number | null)[];
  colours: ("accent" | "bad" | "good" | "ink" | "muted" | "paper" | number)[];
  width: number;
  texts: string[];
}

interface ViewContour {
  type: "contour";
  level: number;
  colour: "accent" | "bad" | "good" | "ink" | "muted" | "paper" | number;
  width: number;
  dash: boolean;
}

interface ViewCoordinates {
  type: "coordinates";
  outward: boolean;
}

interface ViewDots {
  type: "dots";
  rows: [number, number, number][];
  size: number;
  opacity: number;
  steady: boolean;
}

interface ViewDrawing {
  type: "drawing";
}

interface ViewDrawn {
  type: "drawn";
}

interface ViewForm {
  type: "form";
  parts: (BoxesView | ChoiceView | EssayView)[];
  verdicts: VerdictView[];
  hint: string | null;
  problem: string;
}

interface ViewFormula {
  type: "formula";
  parts: string[];
}

interface ViewGrid {
  type: "grid";
  label: string;
  columns: string[];
  rows: string[];
  cells: ViewCell[][];
  lit: number[];
}

interface ViewGroup {
  type: "group";
  blocks: (ViewTiles | ViewFormula | ViewNote | ViewItems | ViewGrid | ViewTable | ViewBars | ViewChart | ViewDrawing | ViewSlider | ViewPlayer | ViewButtons | ViewQuiz | ViewForm | ViewGroup)[];
  look: "aside" | "card" | "folded" | "pair";
  title: string | null;
}

interface ViewHeldOut {
  type: "heldout";
  experiment: boolean;
}

interface ViewHulls {
  type: "hulls";
}

interface ViewItems {
  type: "items";
  items: string[];
}

interface ViewKey {
  text: string;
  shape: "line" | "none" | "ramp" | "ring" | "specks";
  colour: "accent" | "bad" | "good" | "ink" | "muted" | "paper" | number;
  dash: boolean;
}

interface ViewLabel {
  type: "label";
  at: [number, number] | number;
  text: string;
  colour: "accent" | "bad" | "good" | "ink" | "muted" | "paper" | number;
  bold: boolean;
  gap: number;
  toward: [number, number] | number | null;
  optional: boolean;
  steady: boolean;
}

interface ViewLevel {
  type: "level";
  w: [number, number] | number;
  b: number;
  steady: boolean;
  colour: "accent" | "bad" | "good" | "ink" | "muted" | "paper" | number;
  width: number;
  dash: boolean;
  opacity: number;
}

interface ViewLine {
  type: "line";
  points: ([number, number] | number)[];
  steady: boolean;
  colour: "accent" | "bad" | "good" | "ink" | "muted" | "paper" | number;
  width: number;
  dash: boolean;
  opacity: number;
}

interface ViewNote {
  type: "note";
  text: string;
  look: "card" | "given" | "message" | "plain" | "quiet" | "warning";
}

interface ViewOption {
  name: string;
  text: string;
  sets: Record<string, any>;
  opens: string;
  pressed: boolean | null;
  disabled: boolean;
  primary: boolean;
}

interface ViewPlayer {
  type: "player";
  name: string;
  length: number;
  stops: number[];
}

interface ViewPoints {
  type: "points";
}

interface ViewProbe {
  type: "probe";
  text: string;
  fixed: boolean;
  name: string;
  colour: "accent" | "bad" | "good" | "ink" | "muted" | "paper" | number;
  coordinates: boolean;
}

interface ViewQuiz {
  type: "quiz";
  name: string;
  right: number | null;
  settled: boolean;
}

interface ViewRing {
  type: "ring";
  at: [number, number] | number;
  radius: number;
  steady: boolean;
  colour: "accent" | "bad" | "good" | "ink" | "muted" | "paper" | number;
  width: number;
  dash: boolean;
  opacity: number;
}

interface ViewRings {
  type: "rings";
}

interface ViewRuler {
  type: "ruler";
  f: string;
  width: string;
  w: [number, number] | number | null;
  b: number;
}

interface ViewScatter {
  type: "scatter";
  x: (number | null)[];
  y: (number | null)[];
  colour: "accent" | "bad" | "good" | "ink" | "muted" | "paper" | number;
  size: number;
  symbol: "" | "circle-open" | "triangle-down" | "triangle-up";
}

interface ViewShade {
  type: "shade";
  low: number;
  high: number;
  colour: "accent" | "bad" | "good" | "ink" | "muted" | "paper" | number;
  text: string | null;
}

interface ViewShare {
  share: number;
  colour: "accent" | "bad" | "good" | "ink" | "muted" | "paper" | number;
  text: string | null;
}

interface ViewSlacks {
  type: "slacks";
}

interface ViewSlider {
  type: "slider";
  name: string;
  stops: (number | null)[];
  symbol: string;
  label: string;
  shows: string | null;
  detent: number | null;
  frames: boolean;
  sets: Record<string, any>[];
}

interface ViewTable {
  type: "table";
  heads: string[];
  rows: string[][];
  lit: number[];
  ofPoints: boolean;
}

interface ViewTeachingStep {
  page: string;
  part: string;
  title: string;
}

interface ViewTile {
  name: string;
  value: string;
  live: string;
  detail: string | null;
}

interface ViewTiles {
  type: "tiles";
  tiles: ViewTile[];
}

interface ViewTrace {
  type: "trace";
  x: (number | null)[];
  y: (number | null)[];
  colour: "accent" | "bad" | "good" | "ink" | "muted" | "paper" | number;
  width: number;
  dash: boolean;
  opacity: number;
  steps: boolean;
  grows: boolean;
}

interface ViewWitness {
  type: "witness";
}

interface Worded {
  ours: Wording;
  title: string;
  lines: string[];
  question: string;
  sentence: string;
  note: string;
  notes: Notes;
  scene: Scene | null;
  link: Link | null;
  stray: string;
}

interface Wording {
  title?: string;
  text?: string;
  scene?: string;
  link?: string;
  question?: string;
  sentence?: string;
  note?: string;
  minutes?: number;
}

interface Written {
  text: string;
  gaps: Gap[];
}

interface Zipped {
  data: string;
}
