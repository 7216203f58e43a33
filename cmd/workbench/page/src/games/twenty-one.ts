import { reportView, type Places } from "../console/report";
import { button, html, setChildren } from "../dom";
import { Engine, type Audience, type Ending } from "../engine/engine";
import type { Report } from "../engine/protocol";
import type { Workspace } from "../files/workspace";
import { OddsView } from "./odds";
import { SeatPicker } from "./seat";
import { Table, type Play } from "./table";

/** A match against any strategy, and the odds of any strategy against that one. */
export class TwentyOne {
  readonly element: HTMLElement;
  private readonly engine = new Engine();
  private readonly table = new Table((play) => void this.play(play));
  private readonly house = new SeatPicker("The house", 16, () => {
    this.table.newMatch();
    void this.findOdds();
  });
  private readonly player = new SeatPicker("Player 1", 16, () => void this.findOdds());
  private readonly odds = new OddsView();
  private readonly gameFailure = html("div", { role: "status" });
  private readonly oddsFailure = html("div", { role: "status" });
  private hasBeenSeen = false;
  /** The forms that failed while the file was loaded. They matter only if a strategy then fails too. */
  private skipped: Report[] = [];
  private readonly audience: Audience = {
    print: (items) => this.skipped.push(...items.flatMap((item) => (item.kind === "warning" ? [item.report] : []))),
    ask: () => this.engine.answer(null),
  };

  constructor(private readonly workspace: Workspace, private readonly places: Places) {
    this.element = html("div", { class: "pane" }, html("div", { class: "scroller padded twenty-one" },
      html("h2", {}, "Play a match"), this.house.element, this.table.element, this.gameFailure,
      html("h2", {}, "Exact odds against this house"),
      html("div", { class: "row top" }, this.player.element, button("Work out again", () => this.findOdds(), { title: "After you have changed a strategy in the file" })),
      this.oddsFailure, this.odds.element));
  }

  setVisible(isVisible: boolean): void {
    if (isVisible && !this.hasBeenSeen) void this.findOdds();
    this.hasBeenSeen ||= isVisible;
  }

  private async play(play: Play): Promise<void> {
    this.table.wait();
    this.showWorking(this.gameFailure);
    const job = play === "deal" ? { type: play, program: this.workspace.program, house: this.house.seat } : { type: play };
    const ending = await this.engine.do(job, this.audience);
    this.table.show(ending.game);
    this.showFailure(this.gameFailure, ending);
  }

  private async findOdds(): Promise<void> {
    this.showWorking(this.oddsFailure);
    this.odds.element.ariaBusy = "true";
    const ending = await this.engine.do({ type: "odds", program: this.workspace.program, house: this.house.seat, player: this.player.seat }, this.audience);
    this.odds.show(ending.odds);
    this.odds.element.ariaBusy = "false";
    this.showFailure(this.oddsFailure, ending);
  }

  /** The style sheet keeps this out of sight for a moment, since most answers come at once. */
  private showWorking(where: HTMLElement): void {
    setChildren(where, html("p", { class: "muted working" }, "Working… Stop ends it."));
  }

  private showFailure(where: HTMLElement, { failure, stopped }: Ending): void {
    const skipped = failure ? this.skipped.map((report) => reportView(report, this.places, "warning")) : [];
    setChildren(where, failure && reportView(failure, this.places, stopped ? "stopped" : "error"), ...skipped);
    this.skipped = [];
  }
}
