import { followEnd, Output, weightOf } from "../console/output";
import { Question } from "../console/question";
import type { Places } from "../console/report";
import { html } from "../dom";
import type { Audience, Engine } from "../engine/engine";
import type { Item } from "../engine/protocol";

const maxLines = 1000;

/** What a stepped program has printed by the current step, and the place to answer it. */
export class Transcript implements Audience {
  readonly element: HTMLElement;
  private readonly output: Output;
  private readonly question: Question;
  private items: Item[] = [];
  private weight = 0;
  /** The first and the last of the items that are shown. */
  private shown: (Item | undefined)[] = [];

  constructor(engine: Engine, places: Places) {
    this.output = new Output("Output so far", places);
    this.question = new Question((text) => {
      this.print([{ kind: "output", text: `${text ?? ""}\n`, step: this.items.at(-1)?.step }]);
      engine.answer(text);
    });
    const content = html("div", {}, html("p", { class: "caption", "aria-hidden": "true" }, "Output"), this.output.element, this.question.element);
    this.element = html("div", { class: "transcript", hidden: true, tabindex: 0, role: "group", "aria-label": "Output of the steps" }, content);
    followEnd(this.element, content);
  }

  reset(): void {
    this.items = [];
    this.weight = 0;
    this.showUpTo(0);
  }

  print(items: Item[]): void {
    for (const item of items) this.weight += 1 + weightOf(item);
    this.items.push(...items);
    while (this.weight > maxLines && this.items.length > 1) {
      for (const oldest of this.items.splice(0, 1)) this.weight -= 1 + weightOf(oldest);
    }
  }

  ask(asksForCard: boolean): void {
    this.show(this.items);
    this.element.hidden = false;
    this.question.show(asksForCard);
  }

  /** Of what came before the steps, while the file was loaded, only the complaints are shown. */
  showUpTo(step: number): void {
    this.question.hide();
    this.show(this.items.filter((item) => (item.step === undefined ? item.kind === "warning" : item.step < step)));
  }

  private show(items: Item[]): void {
    this.element.hidden = items.length === 0;
    if (items[0] === this.shown[0] && items.at(-1) === this.shown[1]) return;
    this.shown = [items[0], items.at(-1)];
    this.output.clear();
    this.output.print(items);
  }
}
