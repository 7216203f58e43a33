// The rest of a line that has wrapped hangs in from the line's own indentation, so that the code keeps its shape.
import { RangeSetBuilder, type Extension } from "@codemirror/state";
import { Decoration, EditorView, ViewPlugin, type DecorationSet, type ViewUpdate } from "@codemirror/view";

const extraColumns = 3, mostColumns = 24;

function hangs({ state, viewport }: EditorView): DecorationSet {
  const lines = new RangeSetBuilder<Decoration>();
  for (let place = viewport.from; place <= viewport.to; ) {
    const { from, to, text } = state.doc.lineAt(place);
    const columns = Math.min(text.search(/[^ ]|$/) + extraColumns, mostColumns);
    lines.add(from, from, Decoration.line({ attributes: { style: `--hang: ${columns}ch` } }));
    place = to + 1;
  }
  return lines.finish();
}

export const hangingLines: Extension = ViewPlugin.define((view) => ({
  decorations: hangs(view),
  update(update: ViewUpdate) {
    if (update.docChanged || update.viewportChanged) this.decorations = hangs(update.view);
  },
}), { decorations: (plugin) => plugin.decorations });
