import type { ChangeSpec, EditorState } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import { askNow } from "../engine/assistant";
import { maxAssistedLength } from "./syntax";

function leadingSpace(line: string): string {
  return /^[ \t]*/.exec(line)?.[0] ?? "";
}

/** Returns a column for each line of a text from the first on, or -1 for a line that is to stay as it is. */
function columnsFor(text: string, firstLine: number): number[] | undefined {
  return text.length > maxAssistedLength ? undefined : askNow("indentation", { text, firstLine });
}

export function newlineAndIndent(view: EditorView): boolean {
  const { doc, selection: { main } } = view.state;
  const line = doc.lineAt(main.from);
  // Until the assistant has arrived, a line is indented like the one before it.
  const column = columnsFor(`${doc.sliceString(0, main.from)}\n`, line.number + 1)?.[0] ?? leadingSpace(line.text).length;
  const insert = "\n" + " ".repeat(Math.max(0, column));
  const to = main.to + (column < 0 ? 0 : leadingSpace(doc.sliceString(main.to, doc.lineAt(main.to).to)).length);
  view.dispatch({ changes: { from: main.from, to, insert }, selection: { anchor: main.from + insert.length }, scrollIntoView: true, userEvent: "input" });
  return true;
}

function reindent(view: EditorView, from: number, to: number): boolean {
  const state: EditorState = view.state;
  const first = state.doc.lineAt(from).number, last = state.doc.lineAt(to);
  const edits: ChangeSpec[] = [];
  columnsFor(state.doc.sliceString(0, last.to), first)?.forEach((column, index) => {
    const line = state.doc.line(first + index), old = leadingSpace(line.text);
    const isBlankAmongOthers = old === line.text && first !== last.number;
    const insert = " ".repeat(isBlankAmongOthers ? 0 : Math.max(0, column));
    if (column >= 0 && insert !== old) edits.push({ from: line.from, to: line.from + old.length, insert });
  });
  const changes = state.changes(edits);
  view.dispatch({ changes, selection: state.selection.map(changes, 1), userEvent: "indent" });
  return true;
}

export function indentSelection(view: EditorView): boolean {
  return reindent(view, view.state.selection.main.from, view.state.selection.main.to);
}

export function indentAll(view: EditorView): boolean {
  return reindent(view, 0, view.state.doc.length);
}
