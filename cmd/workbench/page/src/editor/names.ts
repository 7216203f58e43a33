// Completion, and help on hover.
import { acceptCompletion, autocompletion, closeCompletion, completionStatus, moveCompletionSelection, startCompletion } from "@codemirror/autocomplete";
import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { Prec, type EditorState, type Extension } from "@codemirror/state";
import { hoverTooltip, keymap, type EditorView, type Tooltip } from "@codemirror/view";
import { html } from "../dom";
import { askNow, type Help } from "../engine/assistant";
import type { Name, Program } from "../engine/protocol";
import { isInText, maxAssistedLength } from "./syntax";

/** Where names come from: the files, and what has been defined by running them and at the prompt. */
export interface Scope {
  program(): Program;
  defined: Name[];
}

const wordPart = /[^\s()[\]"';`,|]*/u.source;
const wordEnd = new RegExp(`${wordPart}$`, "u"), wordStart = new RegExp(`^${wordPart}`, "u"), wholeWord = new RegExp(`^${wordPart}$`, "u");

function wordAt(state: EditorState, place: number): { from: number; to: number } {
  const reach = 100;
  const before = wordEnd.exec(state.sliceDoc(Math.max(0, place - reach), place))?.[0] ?? "";
  const after = wordStart.exec(state.sliceDoc(place, place + reach))?.[0] ?? "";
  return { from: place - before.length, to: place + after.length };
}

/** Leaves out the files that are too long to read while the user waits. */
function assistedProgram(scope: Scope): Program {
  const { files, main } = scope.program();
  return { files: Object.fromEntries(Object.entries(files).filter(([, text]) => text.length <= maxAssistedLength)), main };
}

function helpOn(scope: Scope, name: string): HTMLElement | null {
  const written = askNow("help", { program: assistedProgram(scope), name });
  const help: Help | null | undefined = written?.isOwn ? written : (scope.defined.find((defined) => defined.name === name) ?? written);
  return help ? html("div", { class: "help" }, html("code", {}, help.usage), help.doc !== "" && html("p", {}, help.doc)) : null;
}

function complete(scope: Scope, { state, pos, explicit }: CompletionContext): CompletionResult | null {
  const { from } = wordAt(state, pos), typed = state.sliceDoc(from, pos);
  if (state.doc.length > maxAssistedLength || isInText(state, pos) || (!explicit && (typed.length < 3 || /^[#\d]/.test(typed)))) return null;
  const names = askNow("names", { program: assistedProgram(scope) });
  if (!names) return null;
  const own = new Set([...names.own, ...scope.defined.map(({ name }) => name)]);
  const start = typed.toLowerCase();
  const options = [...new Set([...own, ...names.standard])]
    .filter((name) => name.toLowerCase().startsWith(start))
    .map((label): Completion => ({ label, boost: own.has(label) ? 1 : 0, info: () => helpOn(scope, label) }));
  // A name that is typed in full, and starts no other, needs no list.
  if (!explicit && options.every(({ label }) => label === typed)) return null;
  return { from, options, validFor: (text) => text.startsWith(typed) && wholeWord.test(text) };
}

function hover(scope: Scope, view: EditorView, place: number): Tooltip | null {
  const { from, to } = wordAt(view.state, place);
  const dom = from < to && !isInText(view.state, from + 1) && helpOn(scope, view.state.sliceDoc(from, to));
  return dom ? { pos: from, end: to, create: () => ({ dom }) } : null;
}

export function names(scope: Scope): Extension {
  return [
    autocompletion({ override: [(context) => complete(scope, context)], icons: false, defaultKeymap: false, interactionDelay: 0 }),
    hoverTooltip((view, place) => hover(scope, view, place)),
    // Tab takes a completion and Enter never does, so that a list which came unasked cannot change what is typed.
    Prec.highest(keymap.of([
      { key: "Ctrl-Space", run: startCompletion },
      { key: "Escape", run: closeCompletion },
      { key: "ArrowDown", run: moveCompletionSelection(true) },
      { key: "ArrowUp", run: moveCompletionSelection(false) },
      { key: "Tab", run: (view) => completionStatus(view.state) === "active" && acceptCompletion(view) },
    ])),
  ];
}
