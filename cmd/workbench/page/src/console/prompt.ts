import { EditorView, keymap, placeholder } from "@codemirror/view";
import { html } from "../dom";
import { schemeEditing } from "../editor/editor";
import { newlineAndIndent } from "../editor/indent";
import type { Scope } from "../editor/names";
import { askNow } from "../engine/assistant";
import { recall, remember } from "../files/storage";

const maxEntries = 200, maxKeptLength = 2000;

/** The REPL's line, with its history. */
export class Prompt {
  readonly element = html("div", { class: "prompt" });
  private readonly view: EditorView;
  private history = recall("history");
  /** How many entries back the user has gone, and what was typed before that. */
  private back = 0;
  private draft = "";

  constructor(scope: Scope, private readonly entered: (text: string) => void) {
    this.view = new EditorView({
      parent: this.element,
      extensions: [
        keymap.of([
          { key: "Enter", run: () => this.enter(), shift: newlineAndIndent },
          { key: "ArrowUp", run: () => this.browse(1) },
          { key: "ArrowDown", run: () => this.browse(-1) },
        ]),
        schemeEditing("REPL", scope),
        placeholder("Type an expression, or ,help"),
      ],
    });
  }

  focus(): void {
    this.view.focus();
  }

  private enter(): boolean {
    const text = this.view.state.doc.toString();
    if (text.trim() === "") return true;
    if (askNow("isComplete", { text }) === false) return newlineAndIndent(this.view);
    const withEntry = (entries: string[]) => [...entries.filter((entry) => entry !== text), text].slice(-maxEntries);
    this.history = withEntry(this.history);
    // Another tab may have added entries of its own.
    if (text.length <= maxKeptLength) remember("history", withEntry(recall("history")));
    this.back = 0;
    this.replace("");
    this.entered(text);
    return true;
  }

  /** In an entry of several lines the arrows move the cursor, until it is at the edge or the entry is one from the history. */
  private browse(way: 1 | -1): boolean {
    const { doc, selection: { main } } = this.view.state;
    const isAtEdge = doc.lineAt(main.head).number === (way === 1 ? 1 : doc.lines);
    const isUntouched = this.back > 0 && main.head === doc.length && doc.toString() === this.history.at(-this.back);
    const back = this.back + way;
    if (!(isAtEdge || isUntouched) || back < 0 || back > this.history.length) return false;
    if (this.back === 0) this.draft = doc.toString();
    this.back = back;
    this.replace(back === 0 ? this.draft : (this.history.at(-back) ?? ""));
    return true;
  }

  private replace(text: string): void {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: text }, selection: { anchor: text.length }, scrollIntoView: true });
  }
}
