import { button, html, setEnabled } from "../dom";
import type { Move, Position } from "../engine/protocol";
import { icon, type Icon } from "../icons";

const moves: { label: string; icon: Icon; help: string; move: Move & { backwards?: boolean } }[] = [
  { label: "Rewind", icon: "rewind", help: "Back to the last breakpoint, or to the start", move: { kind: "continue", backwards: true } },
  { label: "Back", icon: "back", help: "One step back (Left)", move: { kind: "into", backwards: true } },
  { label: "Forward", icon: "forward", help: "One step forward (Right)", move: { kind: "into" } },
  { label: "Over", icon: "over", help: "Finish the marked expression", move: { kind: "over" } },
  { label: "Out", icon: "out", help: "Finish what is around the marked expression", move: { kind: "out" } },
  { label: "Continue", icon: "proceed", help: "On to the next breakpoint, or to the end", move: { kind: "continue" } },
];

/** The buttons and the slider that move through the steps. */
export class Controls {
  readonly element: HTMLElement;
  private readonly buttons: HTMLButtonElement[];
  private readonly slider = html("input", { type: "range", "aria-label": "Step" });
  private readonly count = html("span", { class: "count" });

  constructor(move: (move: Move) => void) {
    this.buttons = moves.map((entry) =>
      button([icon(entry.icon), html("span", {}, entry.label)], () => move(entry.move), { title: entry.help, class: entry.label === "Forward" && "primary" }));
    this.slider.addEventListener("input", () => move({ kind: "goto", to: this.slider.valueAsNumber }));
    const row = html("div", { class: "moves", role: "group", "aria-label": "Moves" }, ...this.buttons);
    row.addEventListener("keydown", (event) => {
      if (event.altKey || (event.key !== "ArrowLeft" && event.key !== "ArrowRight")) return;
      event.preventDefault();
      move({ kind: "into", backwards: event.key === "ArrowLeft" });
    });
    this.element = html("div", { class: "controls" }, row, html("div", { class: "timeline" }, this.slider, this.count));
  }

  focus(): void {
    this.buttons[moves.findIndex(({ label }) => label === "Forward")]?.focus();
  }

  /** The slider is left alone while the user is dragging it further. */
  show({ number, first, last, complete }: Position, movesSlider: boolean): void {
    this.buttons.forEach((element, index) => setEnabled(element, moves[index]?.move.backwards ? number > first : number < last || !complete));
    this.slider.min = String(first);
    this.slider.max = String(last);
    if (movesSlider) this.slider.value = String(number);
    this.slider.ariaValueText = this.count.textContent = `Step ${number} of ${last}${complete ? "" : " so far"}`;
  }
}
