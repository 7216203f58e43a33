import { html, setChildren, svg } from "../dom";
import type { Square } from "../engine/assistant";

export interface BoardState {
  size: number;
  queen: Square;
  /** With no blue squares, the board is plain. */
  blue: Square[];
  winningMoves: Square[];
  /** Whether the squares that the queen can move to are marked. */
  showsReach: boolean;
  cameFrom?: Square;
}

export function canMove(from: Square, to: Square): boolean {
  const down = to.row - from.row, right = to.column - from.column;
  return down >= 0 && right >= 0 && down + right > 0 && (down === 0 || right === 0 || down === right);
}

const arrows: Record<string, [number, number]> = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** Wythoff's board, as a grid that takes clicks, and the arrow keys and Enter. */
export class Board {
  readonly element = html("div", { class: "board", role: "grid", "aria-label": "Board" });
  private readonly crown = svg("svg", { class: "queen", viewBox: "0 0 40 40", "aria-hidden": "true" },
    svg("path", { d: "M10 28L6.5 13l7.5 7 6-11 6 11 7.5-7L30 28zM10 30.5h20v3.5H10z" }));
  private cells: HTMLElement[] = [];
  private size = 0;
  /** The one cell that Tab comes to. */
  private entry?: HTMLElement;

  constructor(chosen: (square: Square) => void) {
    const squareOf = ({ target }: Event): Square | undefined => {
      const index = this.cells.findIndex((cell) => target instanceof Node && cell.contains(target));
      return index < 0 ? undefined : { row: Math.floor(index / this.size), column: index % this.size };
    };
    this.element.addEventListener("click", (event) => {
      const square = squareOf(event);
      if (square) chosen(square);
    });
    this.element.addEventListener("keydown", (event) => {
      const square = squareOf(event), way = arrows[event.key];
      if (!square || !(way ?? ["Enter", " "].includes(event.key))) return;
      event.preventDefault();
      const within = (place: number) => Math.max(0, Math.min(place, this.size - 1));
      if (way) this.enterAt({ row: within(square.row + way[0]), column: within(square.column + way[1]) })?.focus();
      else chosen(square);
    });
  }

  show({ size, queen, blue, winningMoves, showsReach, cameFrom }: BoardState): void {
    if (size !== this.size) this.build(size);
    const indexOf = ({ row, column }: Square) => row * size + column;
    const blues = new Set(blue.map(indexOf)), wins = new Set(winningMoves.map(indexOf));
    this.cells.forEach((cell, index) => {
      const square = { row: Math.floor(index / size), column: index % size };
      const colour = blues.size > 0 && (blues.has(index) ? "blue" : "red"), isInReach = showsReach && canMove(queen, square);
      const classes = [colour, (square.row + square.column) % 2 === 1 && "odd", wins.has(index) && "winning", isInReach && "reach",
        cameFrom && index === indexOf(cameFrom) && "came-from", index === size * size - 1 && "goal"].filter(Boolean).join(" ");
      const label = [`Row ${square.row}, column ${square.column}`, colour, index === indexOf(queen) && "the queen",
        wins.has(index) ? "a winning move" : isInReach && "in reach"].filter(Boolean).join(", ");
      if (cell.className !== classes) cell.className = classes;
      if (cell.ariaLabel !== label) cell.title = cell.ariaLabel = label;
    });
    const hadFocus = this.element.contains(document.activeElement), queens = this.enterAt(queen);
    queens?.append(this.crown);
    if (hadFocus) queens?.focus();
  }

  focus(): void {
    this.entry?.focus();
  }

  private enterAt({ row, column }: Square): HTMLElement | undefined {
    if (this.entry) this.entry.tabIndex = -1;
    this.entry = this.cells[row * this.size + column];
    if (this.entry) this.entry.tabIndex = 0;
    return this.entry;
  }

  private build(size: number): void {
    this.size = size;
    this.element.style.setProperty("--size", String(size));
    this.element.classList.toggle("fine", size > 32);
    const numbered = (place: number) => place % (size <= 20 ? 1 : size <= 50 ? 5 : 10) === 0 && place;
    this.cells = Array.from({ length: size * size }, (_, index) =>
      html("div", { role: "gridcell", tabindex: -1, "data-column": index < size && numbered(index) }));
    setChildren(this.element, ...Array.from({ length: size }, (_, row) =>
      html("div", { role: "row", "data-row": numbered(row) }, ...this.cells.slice(row * size, (row + 1) * size))));
  }
}
