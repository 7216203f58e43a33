import { button, html, setChildren, setEnabled } from "../dom";
import type { Game } from "../engine/protocol";
import { cardView } from "./cards";

export type Play = "deal" | "hit" | "stand";

const total = (cards: number[]) => cards.reduce((sum, card) => sum + card, 0);

/** One player's cards. Those that are there stay, so that only new ones are seen to arrive. */
class Hand {
  readonly element: HTMLElement;
  private readonly cards = html("div", { class: "cards" });
  private readonly total = html("strong");

  constructor(name: string) {
    this.element = html("div", { class: "hand", role: "group", "aria-label": `${name} hand` }, html("p", {}, `${name} total`, this.total), this.cards);
    this.show([]);
  }

  show(cards: number[]): void {
    if (cards.length === 0) setChildren(this.cards);
    cards.slice(this.cards.children.length).forEach((value, index) => {
      const card = this.cards.appendChild(cardView(value, Math.floor(Math.random() * 4)));
      card.style.animationDelay = `${index * 120}ms`;
    });
    this.total.textContent = cards.length === 0 ? "–" : String(total(cards));
  }
}

/** The table, with the score of the match. */
export class Table {
  readonly element: HTMLElement;
  private readonly house = new Hand("House");
  private readonly player = new Hand("Your");
  private readonly says = html("p", { class: "verdict-line", role: "status" });
  private readonly score = html("p", { class: "score" });
  private readonly buttons: Record<Play, HTMLButtonElement>;
  private wins = 0;
  private losses = 0;

  constructor(play: (play: Play) => void) {
    this.buttons = { hit: button("Hit", () => play("hit")), stand: button("Stand", () => play("stand")), deal: button("Deal", () => play("deal")) };
    this.element = html("div", { class: "felt" }, this.house.element, this.player.element, this.says,
      html("div", { class: "row wrap" }, this.buttons.deal, this.buttons.hit, this.buttons.stand, this.score));
    this.newMatch();
  }

  newMatch(): void {
    this.wins = this.losses = 0;
    this.show();
  }

  /** Takes no more plays until the next call of show. */
  wait(): void {
    for (const element of Object.values(this.buttons)) setEnabled(element, false);
  }

  show(game?: Game): void {
    if (!game || game.player.length + game.house.length + game.winner === 2) for (const hand of [this.house, this.player]) hand.show([]);
    this.house.show(game?.house ?? []);
    this.player.show(game?.player ?? []);
    this.wins += Number(game?.winner === 1);
    this.losses += Number(game?.winner === 2);
    this.score.textContent = `You ${this.wins}, house ${this.losses}`;
    this.says.textContent = game ? describe(game) : "Get nearer to 21 than the house, without passing it.";
    const isInPlay = game?.winner === 0, { deal, hit, stand } = this.buttons;
    setEnabled(deal, !isInPlay);
    setEnabled(hit, isInPlay);
    setEnabled(stand, isInPlay);
    if (this.element.contains(document.activeElement)) (isInPlay ? hit : deal).focus();
  }
}

function describe(game: Game): string {
  const yours = total(game.player), theirs = total(game.house);
  if (game.winner === 0) return `You have ${yours}, and the house shows ${theirs}.`;
  if (yours > 21) return `You bust with ${yours}. The house wins.`;
  if (theirs > 21) return `The house busts with ${theirs}. You win.`;
  if (yours === theirs) return `You both have ${yours}. A tie goes to the house.`;
  return `You have ${yours}, and the house ${theirs}. ${game.winner === 1 ? "You win." : "The house wins."}`;
}
