// What the page and the engine say to each other. src/request.rs is the other side.

type Point = [x: number, y: number];

/** Values by the names of the command's flags, without the dashes. */
type Flags = Record<string, string>;

interface Work {
  /** The name of the text. Its ending may tell the kind. */
  file: string;
  text: string;
  flags: Flags;
  /** The files that the text may refer to, by name. */
  beside?: Record<string, string>;
  /** The sudoku that a player began with. Only the engine reads it; see src/work.rs. */
  givens?: string;
}

interface FaultData {
  message: string;
  help?: string | null;
  place?: { line: number; column: number; excerpt: [before: string, fault: string, after: string] } | null;
}

interface Catalogue {
  strategies: string[];
  conventions: Record<string, string[]>;
  kinds: string[];
  levels: string[];
  options: { kind: string; name: string; about: string; isSwitch: boolean; choices: string[] }[];
}

interface Overview {
  /** Null if there are too many puzzles to count. */
  count: number | null;
  notes: string[];
  faults: FaultData[];
  kind: string;
  puzzle: Summary | null;
}

interface Summary {
  name: string | null;
  strategy: string;
  heuristics: [name: string, about: string][];
  nodes: [name: string, about: string][];
  outline: Outline | null;
}

type Outline = MazeOutline | GraphOutline | TilesOutline | SudokuOutline;

interface MazeOutline {
  kind: "maze";
  isPlain: boolean;
  walls: boolean[][];
  ends: Point[];
}

interface GraphNode {
  name: string;
  at: Point;
  place: Shape;
  h: number | null;
  isGoal: boolean;
}

interface GraphOutline {
  kind: "graph";
  isDirected: boolean;
  start: string;
  nodes: GraphNode[];
  edges: { from: string; to: string; cost: number }[];
}

interface TilesOutline {
  kind: "tiles";
  width: number;
  height: number;
  picture: Picture;
}

interface SudokuOutline {
  kind: "sudoku";
  symbols: string[];
  digits: number[];
  isDraft: boolean;
  picture: Picture;
  conflicts: string[];
  clashing: Point[];
}

type MazeEdit =
  | { do: "paint"; cells: Point[]; isWall: boolean }
  | { do: "move"; from: Point; to: Point }
  | { do: "resize"; width: number; height: number }
  | { do: "clear" };

type GraphEdit =
  | { do: "add"; node: string; at: Point }
  | { do: "move"; node: string; by: Point }
  | { do: "rename"; node: string; name: string }
  | { do: "estimate"; node: string; h: number | null }
  | { do: "start" | "remove"; node: string }
  | { do: "goal"; node: string; isGoal: boolean }
  | { do: "join"; from: string; to: string }
  | { do: "cost"; edge: number; cost: number }
  | { do: "cut"; edge: number }
  | { do: "direct"; isDirected: boolean };

type TilesEdit = { do: "slide"; at: Point } | { do: "push"; by: Point } | { do: "shuffle"; seed: number } | { do: "resize"; side: number };

type SudokuEdit = { do: "type"; at: Point; digit: number; isGiven: boolean } | { do: "clear"; isGiven: boolean } | { do: "empty"; size: number };

type Edit = { maze: MazeEdit } | { graph: GraphEdit } | { tiles: TilesEdit } | { sudoku: SudokuEdit };

/** A result in words. It is shown in green if it `isGood`, and otherwise in red. */
interface TextResult {
  lines: string[];
  isGood: boolean;
}

/** Each request, with its reply. */
interface Exchanges {
  decode: [{ name: string; bytes: ArrayBuffer }, string];
  catalogue: [object, Catalogue];
  overview: [{ work: Work }, Overview];
  picture: [{ work: Work }, Picture | null];
  edit: [{ work: Work; edits: Edit[] }, Work];
  generate: [{ kind: string; flags: Flags; seed: number }, string];
  replay: [{ work: Work; isPreview: boolean }, { data: PageData; isWhole: boolean; notes: string[] }];
  replayPage: [{ work: Work }, string];
  compare: [{ work: Work }, string];
  audit: [{ work: Work }, TextResult & { marks: Shape[] }];
  sudoku: [{ work: Work; question: string }, TextResult & { picture: Picture | null }];
  steps: [{ work: Work; isHint: boolean }, SlideData];
  stepsPage: [{ work: Work; isHint: boolean }, string];
}

/** What a worker sends back for each request. A worker that `isBroken` must be replaced. */
type Reply = { json: string } | { fault: FaultData; isBroken?: boolean };

type ViewName = "replay" | "compare" | "hint" | "explain";

/** Everything that undo, a reload or a link restores. */
interface State {
  work: Work;
  view: ViewName;
  isAudited: boolean;
  /** The id of the sample that the work began as. */
  sample: string | null;
  /** Whether the work may run, if it is a script. A link never sets this. */
  isTrusted: boolean;
}

interface Sample {
  id: string;
  group: "lessons" | "puzzles" | "own";
  title: string;
  note: string;
  file: string;
  text: string;
  flags?: Flags;
  view?: ViewName;
  isAudited?: boolean;
}
