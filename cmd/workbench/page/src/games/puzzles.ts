// Button, Ghost and the expression tree: a small form for each, which answers as one types.
import { checkbox, field, html, messageOf, setChildren, verbatim, type Child } from "../dom";
import { ask } from "../engine/assistant";

export class Puzzles {
  readonly element: HTMLElement;
  private readonly forms = [buttonForm(), ghostForm(), expressionForm()];

  constructor() {
    this.element = html("div", { class: "pane" }, html("div", { class: "scroller padded" }, html("div", { class: "puzzles" }, ...this.forms)));
  }

  setVisible(isVisible: boolean): void {
    if (isVisible) for (const form of this.forms) form.dispatchEvent(new Event("input"));
  }
}

function puzzle(title: string, rules: string, controls: HTMLElement[], solve: () => Promise<Child[]>): HTMLElement {
  const answer = html("div", { class: "answer", role: "status" });
  const section = html("section", { class: "puzzle", "aria-label": title }, html("h2", {}, title), html("p", { class: "prose" }, rules), ...controls, answer);
  section.addEventListener("input", () => {
    solve().then(
      (parts) => setChildren(answer, ...parts),
      (error: unknown) => setChildren(answer, html("p", { class: "complaint" }, html("strong", {}, "error: "), messageOf(error))));
  });
  return section;
}

function verdict(moves: string[], movesMade = 0): Child[] {
  return [
    html("p", { class: "verdict-line" }, `The ${movesMade % 2 === 0 ? "first" : "second"} player${movesMade > 0 ? " is to move, and" : ""} ${moves.length > 0 ? "wins" : "loses"}.`),
    html("p", {}, moves.length > 0 ? "Winning moves: " : "There is no winning move.", ...moves.flatMap((move) => [html("kbd", {}, move), " "])),
  ];
}

function buttonForm(): HTMLElement {
  const squares = html("input", { ...verbatim, value: "3 1 4 1 5" });
  return puzzle("Button",
    "A button stands on the first of a row of numbered squares. A move takes it right by one square, or by the number under it. Whoever moves it past the last square wins.",
    [field("Squares", squares)], async () => verdict(await ask("button", { text: squares.value })));
}

function ghostForm(): HTMLElement {
  const words = html("textarea", { ...verbatim, rows: 2 });
  words.value = "bear cat dark dog donut zoom";
  const prefix = html("input", verbatim);
  return puzzle("Ghost",
    "Players take turns adding a letter. A player loses by completing a word, or by making a string that begins no word.",
    [field("Words", words), field("Letters so far", prefix)],
    async () => verdict(await ask("ghost", { text: words.value, prefix: prefix.value }), Array.from(prefix.value.trim()).length));
}

function expressionForm(): HTMLElement {
  const text = html("input", { ...verbatim, value: "((1 + 2) * (34 - (5 * 6)))" });
  const singleDigit = checkbox("Constants of one digit only", () => undefined);
  return puzzle("Expression tree", "An expression is a constant, or two expressions in parentheses with +, - or * between them.",
    [field("Expression", text), singleDigit.label], async () => {
      const { list, value, svg } = await ask("expression", { text: text.value, singleDigit: singleDigit.input.checked });
      return [
        svg === "" ? html("p", { class: "muted" }, "The tree is too large to draw.") : html("div", { class: "tree", tabindex: 0, role: "group", "aria-label": "Tree" },
          html("img", { class: "diagram", src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt: `The tree of ${list}` })),
        html("dl", {}, html("dt", {}, "As a list"), html("dd", {}, html("code", {}, list)), html("dt", {}, "Value"), html("dd", {}, html("code", {}, value))),
      ];
    });
}
