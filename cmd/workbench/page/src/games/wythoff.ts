import { button, checkbox, field, html, messageOf, setChildren, setEnabled } from "../dom";
import { ask, type Square, type WythoffPosition } from "../engine/assistant";
import { Board, canMove } from "./board";

const maxSize = 100;
/** The solver waits a moment, so that both moves can be seen. */
const thinkingMs = 500;

const written = ({ row, column }: Square) => `(${row}, ${column})`;

/** Wythoff's game: the user places the queen, and then plays against the solver. */
export class Wythoff {
  readonly element: HTMLElement;
  private readonly board = new Board((square) => this.choose(square));
  private readonly sizeField = html("input", { type: "number", min: 1, max: maxSize, value: 8 });
  private readonly colours = checkbox("Show the colours", () => void this.update(), true);
  private readonly says = html("p", { class: "verdict-line", role: "status" });
  private readonly log = html("ol", { class: "move-log", "aria-label": "Moves so far" });
  private readonly legend = html("ul", { class: "legend" },
    html("li", {}, html("span", { class: "red" }), "Red: the player to move wins"),
    html("li", {}, html("span", { class: "blue" }), "Blue, with a dot: the player to move loses"),
    html("li", {}, html("span", { class: "blue winning" }), "Ringed: a winning move for the queen"));
  private readonly starters = [button("I move first", () => this.begin("you"), { class: "primary" }), button("Solver moves first", () => this.begin("solver"))];
  private readonly again = button("New game", () => this.place(this.start));

  private size = 8;
  private start: Square = { row: 1, column: 0 };
  private moves: { by: "you" | "solver"; to: Square }[] = [];
  /** Nobody has the turn while the queen is being placed. */
  private turn?: "you" | "solver";
  private thinking?: number;

  constructor() {
    this.sizeField.addEventListener("input", () => this.resize());
    this.element = html("div", { class: "pane" }, html("div", { class: "scroller padded" }, html("div", { class: "wythoff" },
      html("div", { class: "board-frame" }, this.board.element),
      html("div", { class: "beside-board" },
        html("h2", {}, "Wythoff's game"),
        html("p", { class: "prose" }, "The queen moves any distance right, down, or diagonally down and right. Whoever moves her into the lower right corner wins."),
        html("div", { class: "row wrap" }, field("Board size", this.sizeField), this.colours.label),
        this.says, html("div", { class: "row wrap" }, ...this.starters, this.again), this.legend, this.log))));
  }

  setVisible(isVisible: boolean): void {
    if (isVisible) void this.update();
  }

  private get queen(): Square {
    return this.moves.at(-1)?.to ?? this.start;
  }

  private resize(): void {
    const size = this.sizeField.valueAsNumber;
    if (!Number.isInteger(size) || size < 1 || size > maxSize) {
      this.says.textContent = `The size must be a whole number from 1 to ${maxSize}.`;
      return;
    }
    this.size = size;
    this.place({ row: Math.min(1, size - 1), column: 0 });
  }

  private place(square: Square): void {
    this.start = square;
    this.begin(undefined);
  }

  private begin(turn: typeof this.turn): void {
    this.moves = [];
    this.turn = turn;
    if (turn) this.board.focus();
    void this.update();
  }

  private choose(square: Square): void {
    if (!this.turn) this.place(square);
    else if (this.turn === "you" && canMove(this.queen, square)) this.move("you", square);
    else if (this.turn === "you" && this.queen.row + this.queen.column < 2 * (this.size - 1)) {
      this.says.textContent = `The queen cannot move from ${written(this.queen)} to ${written(square)}. Choose a marked square.`;
    }
  }

  private move(by: "you" | "solver", to: Square): void {
    this.moves.push({ by, to });
    this.turn = by === "you" ? "solver" : "you";
    void this.update();
  }

  private async update(): Promise<void> {
    clearTimeout(this.thinking);
    const { size, queen } = this;
    try {
      const position = await ask("wythoff", { size, queen });
      if (size === this.size && queen === this.queen) this.show(position);
    } catch (error) {
      this.says.textContent = messageOf(error);
    }
  }

  private show(position: WythoffPosition): void {
    const { size, queen, turn, moves } = this, { reply } = position, isColoured = this.colours.input.checked;
    this.board.show({
      size, queen, blue: isColoured ? position.blue : [], winningMoves: isColoured ? position.winningMoves : [], showsReach: turn === "you",
      cameFrom: moves.length > 0 ? (moves.at(-2)?.to ?? this.start) : undefined,
    });
    this.legend.hidden = !isColoured;
    this.says.textContent = this.describe(position, isColoured);
    for (const starter of this.starters) setEnabled(starter, !turn && reply !== null);
    setEnabled(this.again, turn !== undefined);
    setChildren(this.log, ...moves.map(({ by, to }) => html("li", {}, `${by === "you" ? "You" : "Solver"} to ${written(to)}`)));
    clearTimeout(this.thinking);
    if (turn === "solver" && reply) this.thinking = setTimeout(() => this.move("solver", reply), thinkingMs);
  }

  private describe({ reply, winningMoves }: WythoffPosition, tellsWinner: boolean): string {
    const last = this.moves.at(-1), queen = written(this.queen);
    if (!this.turn) {
      const verdict = winningMoves.length > 0 ? `The first player wins, by moving to ${winningMoves.map(written).join(" or ")}. ` : "The first player loses. ";
      return `The queen is on ${queen}. ${tellsWinner ? verdict : ""}Choose any square to place her there.`;
    }
    if (!reply) return last?.by === "you" ? "You reached the corner. You win!" : "The solver reached the corner, and wins.";
    if (this.turn === "solver") return "The solver is moving…";
    return `${last ? "The solver moved to" : "The queen is on"} ${queen}. Your move.`;
  }
}
