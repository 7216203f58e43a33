// An instance of the WebAssembly on the page's own thread. It never runs the user's code, and answers
// at once, which indenting needs. internal/assist has the same questions in Go.
import { runtime } from "./download";
import { startGo, type GoProgram } from "./go";
import type { Program, Report } from "./protocol";

export interface Syntax {
  /** Each row is flat: a start, an end, a start, an end. */
  ranges: Record<string, number[]>;
  brackets: number[];
}

export interface Help {
  usage: string;
  doc: string;
  isOwn?: boolean;
}

export interface Square {
  row: number;
  column: number;
}

export interface WythoffPosition {
  blue: Square[];
  winningMoves: Square[];
  reply: Square | null;
}

interface Topics {
  syntax: [{ text: string }, Syntax];
  mistakes: [{ text: string }, Report[]];
  indentation: [{ text: string; firstLine: number }, number[]];
  isComplete: [{ text: string }, boolean];
  names: [{ program: Program }, { own: string[]; standard: string[] }];
  help: [{ program: Program; name: string }, Help | null];
  loaded: [{ program: Program }, string[]];
  decode: [{ name: string; data: string }, string];
  wythoff: [{ size: number; queen: Square }, WythoffPosition];
  button: [{ text: string }, string[]];
  ghost: [{ text: string; prefix: string }, string[]];
  expression: [{ text: string; singleDigit: boolean }, { list: string; value: string; svg: string }];
}

type Question<Topic extends keyof Topics> = Topics[Topic][0];
type Answer<Topic extends keyof Topics> = Topics[Topic][1];

let go: GoProgram | undefined;
let starting: Promise<GoProgram> | undefined;

/** Has the event "ready" whenever the assistant has started. */
export const assistantEvents = new EventTarget();

function forget(): void {
  go = starting = undefined;
}

export function startAssistant(): Promise<GoProgram> {
  starting ??= runtime().then(({ module }) => startGo(module, () => undefined, forget)).then((started) => {
    go = started;
    assistantEvents.dispatchEvent(new Event("ready"));
    return started;
  }, (error: unknown) => {
    forget();
    throw error;
  });
  return starting;
}

function put<Topic extends keyof Topics>(to: GoProgram, topic: Topic, question: Question<Topic>): Answer<Topic> {
  let reply: { answer: Answer<Topic>; error?: string };
  try {
    reply = JSON.parse(to.answer(JSON.stringify({ topic, ...question }))) as typeof reply;
  } catch (error) {
    forget();
    throw error;
  }
  if (reply.error !== undefined) throw new Error(reply.error);
  return reply.answer;
}

/** Waits for the assistant if need be. A mistake in what was asked about is thrown. */
export async function ask<Topic extends keyof Topics>(topic: Topic, question: Question<Topic>): Promise<Answer<Topic>> {
  return put(await startAssistant(), topic, question);
}

/** Returns undefined if the assistant is not there yet, since typing must never wait for it. */
export function askNow<Topic extends keyof Topics>(topic: Topic, question: Question<Topic>): Answer<Topic> | undefined {
  try {
    return go && put(go, topic, question);
  } catch (error) {
    console.error(error);
    return undefined;
  }
}
