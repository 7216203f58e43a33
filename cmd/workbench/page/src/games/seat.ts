import { html, verbatim } from "../dom";
import type { Seat } from "../engine/protocol";
import { hasSolutions } from "../site";

/** Chooses a strategy: one that stops at a total, or one in Scheme. */
export class SeatPicker {
  readonly element: HTMLElement;
  private readonly kind;
  private readonly code;

  constructor(label: string, limit: number, changed: () => void) {
    const limits = Array.from({ length: 21 }, (_, index) => index + 1);
    this.kind = html("select", { "aria-label": label },
      html("option", { value: "code" }, "A strategy in Scheme…"),
      ...limits.map((total) => html("option", { value: total, selected: total === limit }, `Stops at ${total}`)));
    this.code = html("input", { ...verbatim, hidden: true, "aria-label": `${label}, in Scheme`, placeholder: "my-strategy" });
    const note = html("p", { class: "muted note", hidden: true },
      "This is evaluated after the open file.", hasSolutions && " The model solutions fill in what that does not define.");
    this.kind.addEventListener("change", () => {
      this.code.hidden = note.hidden = this.kind.value !== "code";
      if (this.code.hidden || this.code.value !== "") changed();
    });
    this.code.addEventListener("change", changed);
    this.element = html("div", { class: "seat" }, html("span", { "aria-hidden": "true" }, label), this.kind, this.code, note);
  }

  get seat(): Seat {
    return this.kind.value === "code" ? { code: this.code.value } : { limit: Number(this.kind.value) };
  }
}
