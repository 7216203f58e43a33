import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { forceLinting, lintKeymap } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState, Transaction, type Extension, type StateEffect } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, highlightSpecialChars, keymap } from "@codemirror/view";
import { html } from "../dom";
import type { Breakpoint, Place, Report } from "../engine/protocol";
import type { Workspace } from "../files/workspace";
import { indentAll, indentSelection, newlineAndIndent } from "./indent";
import { isStillAt, mistakes, setFailure } from "./mistakes";
import { names, type Scope } from "./names";
import { breakpointLines, setCurrent, stepping } from "./stepping";
import { syntax } from "./syntax";
import { hangingLines } from "./wrapping";

/** Returns what the editor and the prompt have in common. */
export function schemeEditing(label: string, scope: Scope): Extension {
  return [
    syntax,
    names(scope),
    history(),
    highlightSpecialChars(),
    EditorView.lineWrapping,
    EditorState.tabSize.of(8),
    EditorState.languageData.of(() => [{ commentTokens: { line: ";;" } }]),
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    keymap.of([...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap]),
  ];
}

/** The editor of the open file. Each file keeps its own undo history, cursor and breakpoints. */
export class Editor {
  readonly element = html("div", { class: "editor" });
  private readonly view = new EditorView({ parent: this.element });
  private readonly extensions: Extension;
  /** The states of the files that are not shown. */
  private readonly others = new Map<string, EditorState>();
  private shown?: string;

  constructor(private readonly workspace: Workspace, scope: Scope) {
    this.extensions = [
      keymap.of([
        { key: "Enter", run: newlineAndIndent, shift: newlineAndIndent },
        { key: "Tab", run: indentSelection },
        { key: "Mod-i", run: indentAll },
        ...searchKeymap,
        ...lintKeymap,
      ]),
      schemeEditing("Program", scope),
      hangingLines,
      stepping,
      mistakes,
      highlightActiveLineGutter(),
      EditorView.contentAttributes.of({ "aria-description": "Tab indents. Shift-Tab, or Escape and then Tab, leaves the editor." }),
      // A file that is dropped on the page is opened, and not pasted.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged && this.shown !== undefined) workspace.edit(this.shown, state.doc.toString());
      }),
    ];
    workspace.onChange(() => this.follow());
    this.follow();
  }

  focus(): void {
    this.view.focus();
  }

  indentAll(): void {
    indentAll(this.view);
  }

  get breakpoints(): Breakpoint[] {
    return this.workspace.names.flatMap((file) => {
      const state = file === this.shown ? this.view.state : this.others.get(file);
      return state ? breakpointLines(state).map((line) => ({ file, line })) : [];
    });
  }

  /** Selects a place, or if the text there has changed, goes to its line. */
  goTo(place: Place): void {
    this.workspace.show(place.file);
    const { doc } = this.view.state;
    const selection = isStillAt(doc, place) ? { anchor: place.to, head: place.from } : { anchor: doc.line(Math.min(place.line, doc.lines)).from };
    this.view.dispatch({ selection, effects: EditorView.scrollIntoView(selection.head ?? selection.anchor, { y: "center" }) });
    this.view.focus();
  }

  /** Underlines an error in its file, in place of any earlier one. */
  markFailure(report?: Report): void {
    for (const name of this.workspace.names) this.apply(name, setFailure.of(report?.place?.file === name ? report : null));
    forceLinting(this.view);
  }

  /** Marks the expression that is being stepped, if it is in the open file. */
  markCurrent(place?: Place): void {
    const isHere = place !== undefined && place.file === this.shown && isStillAt(this.view.state.doc, place);
    for (const name of this.others.keys()) this.apply(name, setCurrent.of(null));
    this.view.dispatch({ effects: isHere ? [setCurrent.of(place), EditorView.scrollIntoView(place.from, { yMargin: 48 })] : setCurrent.of(null) });
  }

  private apply(name: string, effects: StateEffect<unknown>): void {
    if (name === this.shown) this.view.dispatch({ effects });
    else this.others.set(name, this.stateOf(name).update({ effects }).state);
  }

  private stateOf(name: string): EditorState {
    return this.others.get(name) ?? EditorState.create({ doc: this.workspace.textOf(name), extensions: this.extensions });
  }

  /** Shows the workspace's open file, as it is now. */
  private follow(): void {
    const name = this.workspace.current;
    if (name !== this.shown) {
      if (this.shown !== undefined) this.others.set(this.shown, this.view.state);
      this.shown = name;
      this.view.setState(this.stateOf(name));
      this.view.dispatch({ effects: EditorView.scrollIntoView(this.view.state.selection.main.head, { y: "center" }) });
    }
    for (const other of this.others.keys()) if (other === name || this.workspace.textOf(other) === undefined) this.others.delete(other);
    const old = this.view.state.doc.toString(), text = this.workspace.textOf(name) ?? "";
    if (old !== text) this.view.dispatch({ changes: difference(old, text), annotations: Transaction.remote.of(true) });
  }
}

/** Returns the smallest single change between two texts, which leaves the cursor and the breakpoints where they were. */
function difference(old: string, text: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(old.length, text.length);
  let from = 0, fromEnd = 0;
  while (from < shorter && old[from] === text[from]) from++;
  while (fromEnd < shorter - from && old.at(-1 - fromEnd) === text.at(-1 - fromEnd)) fromEnd++;
  return { from, to: old.length - fromEnd, insert: text.slice(from, text.length - fromEnd) };
}
