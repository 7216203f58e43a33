// Underlines: the reader's while typing, and the error of the latest run.
import { linter, type Diagnostic } from "@codemirror/lint";
import { StateEffect, StateField, type Extension, type Text } from "@codemirror/state";
import { ask } from "../engine/assistant";
import type { Place, Report } from "../engine/protocol";
import { maxAssistedLength } from "./syntax";

export const setFailure = StateEffect.define<Report | null>();

/** An edit drops the failure, since it may have been mended. */
const failure = StateField.define<Report | null>({
  create: () => null,
  update(report, transaction) {
    for (const effect of transaction.effects) if (effect.is(setFailure)) return effect.value;
    return transaction.docChanged ? null : report;
  },
});

/** Reports whether a text still has at a place what it had when the place was taken. */
export function isStillAt(doc: Text, place: Place): boolean {
  return place.to <= doc.length && doc.sliceString(place.from, place.to).startsWith(place.marked.slice(0, 40));
}

function diagnosticsOf(doc: Text, { message, place, notes = [] }: Report): Diagnostic[] {
  if (!place || !isStillAt(doc, place)) return [];
  const hints = notes.filter((note) => !note.place).map((note) => `\nhint: ${note.text}`).join("");
  const diagnostics: Diagnostic[] = [{ from: place.from, to: place.to, severity: "error", message: message + hints }];
  for (const note of notes) {
    if (note.place?.file === place.file && isStillAt(doc, note.place)) {
      diagnostics.push({ from: note.place.from, to: note.place.to, severity: "info", message: note.text });
    }
  }
  return diagnostics;
}

export const mistakes: Extension = [
  failure,
  linter(async ({ state }) => {
    const found = state.doc.length > maxAssistedLength ? [] : await ask("mistakes", { text: state.doc.toString() }).catch(() => []);
    const failed = state.field(failure);
    if (failed && !found.some((mistake) => mistake.message === failed.message)) found.push(failed);
    return found.flatMap((report) => diagnosticsOf(state.doc, report));
  }, { delay: 400, needsRefresh: (update) => update.state.field(failure) !== update.startState.field(failure) }),
];
