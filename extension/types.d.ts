// The shapes that pass between the extension's parts. The companion's are specified in docs/protocol.md.

interface Reason {
  code: string;
  effect: "raises" | "lowers" | "limits" | "none";
  message: string;
  evidence: string | null;
}

interface PageReport {
  verdict: string;
  score: number | null;
  final: boolean;
  reasons: Reason[];
}

type Question = { type: "gate"; sample: string } | { type: "check"; url: string };

/** From a tab to the background: the snapshot in parts, if there is one, and then the question. */
type TabRequest = { type: "part"; html: string } | Question;

type Reply =
  | { type: "gate"; health: boolean }
  | { type: "starting" }
  | { type: "report"; report: PageReport }
  | { type: "error"; code: string; message: string };

type StateName = keyof typeof STATES;

/** What a tab shows. Its content script holds the only copy, which the badge, the toolbar and the popup all draw. */
interface State {
  name: StateName;
  /** Whether the page passed the health gate. */
  health?: boolean;
  report?: PageReport;
  /** The companion's or the browser's own words about a failure. */
  detail?: string;
}

/** Two SVG paths on a 24-unit square. */
interface Mark {
  outline: string;
  glyph: string;
  colour: string;
}

/** A state in brief. */
interface Face {
  mark: Mark;
  /** Only a final verdict has a filled mark. */
  filled: boolean;
  stillReading: boolean;
  title: string;
  label: string;
  short: string;
}

interface TabStatus {
  state: State;
  face: Face;
}

/** Red, green and blue from 0 to 255, and alpha from 0 to 1. */
type Colour = [number, number, number, number];

/** An element that the walk has entered. */
interface Seen {
  element: Element;
  tag: string;
  style: CSSStyleDeclaration;
  parent: Seen | null;
  backdrop: Backdrop;
  /** Worked out at its first text; null if a reader cannot see that text. */
  ink?: Ink | null;
  /** Whether the snapshot has its tags. */
  written?: boolean;
}

/** What lies behind an element's text. */
interface Backdrop {
  /** Null over an image. */
  colour: Colour | null;
  /** Positioned elements may lie over something that is not their ancestor. */
  layered: boolean;
}

interface Ink {
  size: number;
  contrast: number | null;
}

type Step =
  { type: "open" | "close"; seen: Seen } | { type: "text"; seen: Seen; node: Text; text: string } | { type: "skip" };

/** A text node, and what it said when it was read. */
interface Passage {
  node: Text;
  text: string;
}

interface MainText {
  sample: string;
  /** The passages at which the sample's windows start. */
  landmarks: Passage[];
  texts: Set<string>;
  isSignIn: boolean;
}

/** Work that can be paused at each `yield`. */
type Sliceable<Result> = Generator<void, Result, void>;
