// Colours and matching parentheses, from the ranges that the Go reader finds.
import { StateEffect, StateField, type EditorState, type Extension } from "@codemirror/state";
import { Decoration, EditorView, ViewPlugin, type DecorationSet, type ViewUpdate } from "@codemirror/view";
import { askNow, assistantEvents, type Syntax } from "../engine/assistant";

/** A longer text is edited plainly, since reading it would hold up the typing. */
export const maxAssistedLength = 200_000;

/** Up to this length a text is read at each key, and beyond it at each pause. */
const shortLength = 10_000;

const setSyntax = StateEffect.define<Syntax>();

function rangesOf(flat: number[], decoration: Decoration) {
  return Array.from({ length: flat.length / 2 }, (_, i) => decoration.range(flat[2 * i] ?? 0, flat[2 * i + 1] ?? 0));
}

const colours = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes }) {
    const ranges = effects.find((effect) => effect.is(setSyntax))?.value.ranges;
    if (!ranges) return marks.map(changes);
    return Decoration.set(Object.entries(ranges).flatMap(([role, flat]) => rangesOf(flat, Decoration.mark({ class: `syntax-${role}`, role }))), true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Lists nest too deeply for a set of ranges, so they stay a flat row, which an edit empties. */
const lists = StateField.define<number[]>({
  create: () => [],
  update: (flat, { effects, docChanged }) => effects.find((effect) => effect.is(setSyntax))?.value.brackets ?? (docChanged ? [] : flat),
});

const list = Decoration.mark({ class: "matched-list" }), bracket = Decoration.mark({ class: "matched-bracket" });

/** Marks the list that ends at the cursor, or else the one that starts there. The row has the end of the one before the start of the other. */
const matching = EditorView.decorations.compute([lists, "selection"], (state) => {
  const { head, empty } = state.selection.main, flat = state.field(lists), found = empty ? flat.indexOf(head) : -1;
  const [from, to] = found < 0 ? [] : flat.slice(found - (found % 2));
  if (from === undefined || to === undefined) return Decoration.none;
  return Decoration.set([list.range(from, to), bracket.range(from, from + 1), bracket.range(to - 1, to)], true);
});

const reading = ViewPlugin.fromClass(class {
  private timer?: number;

  constructor(private readonly view: EditorView) {
    assistantEvents.addEventListener("ready", this.read);
    queueMicrotask(this.read);
  }

  update({ docChanged, state }: ViewUpdate): void {
    if (!docChanged) return;
    clearTimeout(this.timer);
    this.timer = setTimeout(this.read, state.doc.length <= shortLength ? 0 : 300);
  }

  destroy(): void {
    clearTimeout(this.timer);
    assistantEvents.removeEventListener("ready", this.read);
  }

  private readonly read = (): void => {
    const { doc } = this.view.state;
    const syntax = doc.length > maxAssistedLength ? { ranges: {}, brackets: [] } : askNow("syntax", { text: doc.toString() });
    if (syntax) this.view.dispatch({ effects: setSyntax.of(syntax) });
  };
});

/** Reports whether the character before a place is in a comment or a string. */
export function isInText(state: EditorState, place: number): boolean {
  let isText = false;
  state.field(colours).between(place - 1, place - 1, (from, to, { spec }) => {
    const { role } = spec as { role: string };
    isText ||= from < place && place <= to && (role === "comment" || role === "string");
  });
  return isText;
}

export const syntax: Extension = [colours, lists, matching, reading];
