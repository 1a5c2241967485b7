// The data that is written into a page. An index of -1 means none.

type Shape = [form: string, ink: string, numbers: number[], text: string];

/** With a picture, the shapes gained and lost since the parent; without, the lines of a text. */
type Appearance = [gained: number[], lost: number[]] | number[];

/** Words and shapes for one step only. */
interface Remark {
  text: number;
  marks: number[];
}

type Scene = [Appearance, Remark | null];

/** A value that orders two nodes, with the words for the one that wins a tie and the one that loses. See reasons.rs. */
interface Criterion {
  key: "f" | "h" | "depth" | "label" | "backward" | "generatedAt" | "node";
  wins: string | null;
  loses: string;
}

interface Picture {
  width: number;
  height: number;
  /** The room on every side, for shapes outside that size. */
  margin: number;
  backdrop: Shape[];
}

/** A column for each field. A parent comes before its children. */
interface Nodes {
  parent: number[];
  label: number[];
  place: number[];
  g: (number | null)[];
  h: (number | null)[];
  /** Empty under a strategy that ignores costs. */
  f: (number | null)[];
  backward: number[];
  arrival: number[];
  /** The steps at which it was generated and at which it left the frontier. */
  generatedAt: number[];
  leftAt: number[];
  exit: number[];
}

interface Run {
  strategy: string;
  setting: number | null;
  guarantee: string;
  conventions: string;
  isInformed: boolean;
  testsOnGeneration: boolean;
  depthLimit: number | null;
  reasons: { taken: string; tied: string; criteria: Criterion[] };
  whyDropped: string;
  moveName: string;
  picture: number | null;
  strings: string[];
  /** The width of the widest line of any state's text, where a wide character counts as two. */
  columns: number;
  shapes: Shape[];
  nodes: Nodes;
  /** The nodes that joined the frontier, in the order in which they would leave it. */
  order: number[];
  steps: [node: number, children: number, scene: Scene][];
  deadEnds: Record<number, Remark | undefined>;
  rounds: [firstStep: number, bound: number][];
  /** The steps that select a better solution than any before. */
  improvements: number[];
  goals: number[];
  verdict: string;
  cut: string | null;
  /** `scenes` is empty if the memory limit had no room for them. */
  solution: { labels: number[]; places: number[]; end: Scene; scenes: Scene[] } | null;
  totals: [expanded: number, generated: number];
}

interface PageData {
  pictures: Picture[];
  runs: Run[];
}

/** What slides/mod.rs writes. The numbers are indices into `shapes`. */
interface Slide {
  title: string;
  badge: string;
  text: string;
  shown: number[];
  hidden: number[];
  marks: number[];
}

interface SlideData {
  picture: Picture;
  margin: number;
  shapes: Shape[];
  legend: [ink: string, meaning: string][];
  slides: Slide[];
}
