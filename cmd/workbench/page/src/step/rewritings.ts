import { html } from "../dom";
import type { Rewriting } from "../engine/protocol";

/** Lists the steps of the substitution model up to the current one, which alone has its marks. */
export function rewritingsView(rewritings: Rewriting[], current: number): HTMLElement {
  return html("ol", { class: "rewritings", "aria-label": "Rewritings" }, ...rewritings.flatMap(({ number, pieces, output }) => [
    output !== undefined && html("li", { class: "printed" }, html("span", { class: "number" }, "prints"), html("pre", {}, output)),
    pieces.length > 0 && html("li", { "aria-current": number === current && "step" },
      html("span", { class: "number" }, String(number)),
      html("pre", {}, ...(number === current ? pieces : withoutDefinitions(pieces)).map(({ text, changing, result, definition }) => {
        const marks = [number === current && changing && "changing", number === current && result && "result", definition && "definition"].filter(Boolean);
        return marks.length === 0 ? text : html("span", { class: marks.join(" ") }, text);
      }))),
  ]));
}

/** The definitions of local procedures are the same around each step, so the current one alone spells them out. */
function withoutDefinitions(pieces: Rewriting["pieces"]): Rewriting["pieces"] {
  const first = pieces.findIndex((piece) => piece.definition), last = pieces.findLastIndex((piece) => piece.definition);
  if (first < 0) return pieces;
  const before = pieces.slice(0, first).map((piece) => piece.text).join("").trimEnd();
  return [{ text: `${before} … ` }, ...pieces.slice(last + 1)];
}
