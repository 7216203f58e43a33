// The messages between the page and a worker. internal/engine has the same in Go.

export interface Program {
  files: Record<string, string>;
  main: string;
}

export interface Place {
  /** Empty for what was typed at the prompt or into a field. */
  file: string;
  line: number;
  from: number;
  to: number;
  before: string;
  marked: string;
  after: string;
}

export interface Call {
  title: string;
  place?: Place;
  arguments?: string[];
  asides?: string[];
}

export interface Report {
  message: string;
  place?: Place;
  notes?: { text: string; place?: Place }[];
  calls?: Call[];
}

export type Item = { step?: number } & (
  | { kind: "output" | "stderr" | "remark"; text: string }
  | { kind: "picture"; text: string; svg: string }
  | { kind: "file"; text: string; data?: string }
  | { kind: "warning"; report: Report }
);

export interface Name {
  name: string;
  usage: string;
  doc: string;
}

export interface Mark {
  title: string;
  score: string;
  verdict: "passed" | "missing" | "wrong" | "error" | "out-of-time" | "out-of-memory";
  phrase: string;
}

export interface Check extends Mark {
  call?: string;
  expected?: string;
  got?: string;
  hint?: string;
  steppable?: string;
  mistake?: Report;
}

export interface Question extends Mark {
  id: string;
  bonus: boolean;
  checks: Check[];
}

export interface Marks {
  files: string[];
  score: string;
  bonus?: string;
  passed: boolean;
  withheld: number;
  problems?: { text: string; mistake?: Report }[];
  questions: Question[];
}

export type Model = "substitution" | "environment";

export interface Stepping {
  model: Model;
  short: boolean;
  normalOrder: boolean;
  fromCheck: boolean;
}

export interface Breakpoint {
  file: string;
  line: number;
}

export type Move = { kind: "into" | "over" | "out" | "continue"; backwards?: boolean } | { kind: "goto"; to: number };

export interface Rewriting {
  number: number;
  pieces: { text: string; changing?: boolean; result?: boolean; definition?: boolean }[];
  output?: string;
}

export interface Change {
  frame: string;
  name?: string;
  says: string;
}

export interface Frames {
  svg: string;
  text: string;
  calls?: Call[];
  depth: number;
  changes?: Change[];
}

export interface Position {
  number: number;
  first: number;
  last: number;
  complete: boolean;
  place?: Place;
  code?: string;
  says: string;
  remark?: string;
  failure?: Report;
  rewritings?: Rewriting[];
  needsEnvironments?: boolean;
  frames?: Frames;
}

export type Seat = { limit: number } | { code: string };

export interface Game {
  player: number[];
  house: number[];
  winner: 0 | 1 | 2;
}

export interface Chance {
  percent: string;
  ratio: string;
}

export interface Odds {
  player: Chance;
  best: Chance;
  /** For all hands and then for each visible card: a row of letters for each total. */
  charts: Record<"player" | "house" | "best", string[][]>;
}

export type Job =
  | { type: "run" | "check"; program: Program }
  | { type: "enter"; program: Program; text: string; columns: number }
  | { type: "step"; program: Program; text: string; stepping: Stepping; columns: number; pixels: number }
  | { type: "move"; move: Move & { breakpoints: Breakpoint[] }; pixels: number }
  | { type: "deal"; program: Program; house: Seat }
  | { type: "hit" | "stand" }
  | { type: "odds"; program: Program; house: Seat; player: Seat };

export type Control = { type: "stop" | "resume" | "endInput" } | { type: "answer"; text: string };

export interface Outcome {
  names?: Name[];
  position?: Position;
  marks?: Marks;
  game?: Game;
  odds?: Odds;
  failure?: Report;
  stopped?: boolean;
  isBloated?: boolean;
}

export type Event =
  | { type: "pulse"; items: Item[]; progress?: string }
  | { type: "ask"; items: Item[]; asksForCard?: boolean }
  | { type: "done"; items: Item[]; outcome: Outcome }
  | { type: "crash"; reason: string };
