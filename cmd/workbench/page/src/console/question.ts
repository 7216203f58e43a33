import { button, form, html, verbatim } from "../dom";

/** Where the user answers a program that reads. It is hidden until then. */
export class Question {
  readonly element: HTMLElement;
  private readonly input = html("input", { ...verbatim, "aria-label": "Input for the program", placeholder: "The program is waiting for input" });
  private readonly hit = button("Hit", () => this.give("y"), { class: "primary" });
  private readonly cardButtons = html("span", { class: "row" }, this.hit, button("Stand", () => this.give("n"), { class: "primary" }));
  /** The control that gave the last answer gets the focus for the next, so that Enter repeats it. */
  private lastUsed?: Element | null;

  /** An answer of null is the end of the input. */
  constructor(private readonly answered: (text: string | null) => void) {
    this.element = form({ class: "question", hidden: true }, () => this.give(this.input.value),
      this.cardButtons, this.input, html("button", {}, "Send"), button("End input", () => this.give(null), { class: "quiet" }));
  }

  show(asksForCard: boolean): void {
    this.element.hidden = false;
    this.cardButtons.hidden = !asksForCard;
    this.input.placeholder = asksForCard ? "or type y or n" : "The program is waiting for input";
    (asksForCard && this.lastUsed !== this.input ? this.hit : this.input).focus();
  }

  hide(): void {
    this.element.hidden = true;
  }

  private give(text: string | null): void {
    if (this.element.hidden) return;
    this.lastUsed = document.activeElement;
    this.input.value = "";
    this.hide();
    this.answered(text);
  }
}
