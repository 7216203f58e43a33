// The editor's part in stepping: breakpoints in the gutter, and the mark on the current expression.
import { RangeSet, StateEffect, StateField, type EditorState, type Extension } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutter, keymap, lineNumbers, type BlockInfo, type DecorationSet } from "@codemirror/view";
import { html } from "../dom";

const dot = new (class extends GutterMarker {
  override toDOM(): Node {
    return html("span", { class: "breakpoint" });
  }
})();

const setLines = StateEffect.define<number[]>();

const breakpoints = StateField.define<RangeSet<GutterMarker>>({
  create: () => RangeSet.empty as RangeSet<GutterMarker>,
  update(dots, { changes, effects, newDoc, docChanged }) {
    let lines = docChanged ? placesIn(dots.map(changes)).map((place) => newDoc.lineAt(place).number) : undefined;
    for (const effect of effects) if (effect.is(setLines)) lines = effect.value;
    return lines ? RangeSet.of([...new Set(lines)].map((line) => dot.range(newDoc.line(line).from)), true) : dots;
  },
});

function placesIn(dots: RangeSet<GutterMarker>): number[] {
  const places: number[] = [];
  dots.between(0, Infinity, (from) => {
    places.push(from);
  });
  return places;
}

export function breakpointLines(state: EditorState): number[] {
  return placesIn(state.field(breakpoints)).map((place) => state.doc.lineAt(place).number);
}

function toggleAt(view: EditorView, place: number): boolean {
  const lines = breakpointLines(view.state), line = view.state.doc.lineAt(place).number, wasSet = lines.includes(line);
  view.dispatch({
    effects: [
      setLines.of(wasSet ? lines.filter((other) => other !== line) : [...lines, line]),
      EditorView.announce.of(`Breakpoint ${wasSet ? "removed from" : "set at"} line ${line}.`),
    ],
  });
  return true;
}

export const setCurrent = StateEffect.define<{ from: number; to: number } | null>();

const current = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(mark, { effects, docChanged }) {
    for (const effect of effects) {
      if (!effect.is(setCurrent)) continue;
      const range = effect.value;
      return range && range.from < range.to ? Decoration.set(Decoration.mark({ class: "current-expression" }).range(range.from, range.to)) : Decoration.none;
    }
    return docChanged ? Decoration.none : mark;
  },
  provide: (field) => EditorView.outerDecorations.from(field),
});

const domEventHandlers = { mousedown: (view: EditorView, line: BlockInfo) => toggleAt(view, line.from) };

export const stepping: Extension = [
  breakpoints,
  current,
  gutter({ class: "breakpoint-gutter", markers: (view) => view.state.field(breakpoints), renderEmptyElements: true, domEventHandlers }),
  lineNumbers({ domEventHandlers }),
  keymap.of([{ key: "F9", run: (view) => toggleAt(view, view.state.selection.main.head) }]),
];
