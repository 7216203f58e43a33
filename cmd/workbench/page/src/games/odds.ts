import { field, html, setChildren } from "../dom";
import type { Chance, Odds } from "../engine/protocol";

const cards = Array.from({ length: 10 }, (_, index) => String(index + 1));

const decisions: Record<string, string> = { H: "hit", S: "stand", "?": "depends" };

/** The exact chances against the house, and the chart of a strategy. */
export class OddsView {
  readonly element: HTMLElement;
  private readonly chances = html("div", { class: "chances", role: "status" });
  private readonly chart = html("div");
  private readonly whose = html("select", {},
    html("option", { value: "player" }, "Player 1"), html("option", { value: "house" }, "The house"), html("option", { value: "best" }, "The best response"));
  private readonly visibleCard = html("select", {}, html("option", { value: 0 }, "Any"), ...cards.map((card) => html("option", {}, card)));
  private odds?: Odds;

  constructor() {
    this.element = html("div", { class: "odds", hidden: true }, this.chances,
      html("div", { class: "row wrap" }, field("Chart of", this.whose), field("Own visible card", this.visibleCard)), this.chart,
      html("p", { class: "muted note" }, "H is hit, and S is stand. A ? depends on the player's own visible card."));
    this.element.addEventListener("change", () => this.showChart());
  }

  show(odds?: Odds): void {
    this.odds = odds;
    this.element.hidden = !odds;
    if (!odds) return;
    setChildren(this.chances, chanceView("Player 1 wins", odds.player), chanceView("The best response wins", odds.best));
    this.showChart();
  }

  private showChart(): void {
    const rows = this.odds?.charts[this.whose.value as keyof Odds["charts"]][Number(this.visibleCard.value)] ?? [];
    const cell = (letter: string) => html("td", { class: decisions[letter] }, letter);
    setChildren(this.chart, html("table", { class: "chart" },
      html("caption", {}, "Decisions, by total and the opponent's visible card"),
      html("thead", {}, html("tr", {}, html("th", { scope: "col" }, "Total"), ...cards.map((card) => html("th", { scope: "col" }, card)))),
      html("tbody", {}, ...rows.map((letters, index) =>
        letters.trim() !== "" && html("tr", {}, html("th", { scope: "row" }, String(index + 1)), ...Array.from(letters, cell))))));
  }
}

function chanceView(who: string, { percent, ratio }: Chance): HTMLElement {
  return html("div", { class: "chance" }, html("p", {}, `${who} `, html("strong", {}, `${percent}%`)),
    html("details", {}, html("summary", {}, "Exactly"), html("code", {}, ratio)));
}
