import { callList, reportView, type Places } from "../console/report";
import { button, columnsIn, html, setChildren } from "../dom";
import type { Editor } from "../editor/editor";
import { Engine, type Ending } from "../engine/engine";
import type { Frames, Move, Place, Position, Program } from "../engine/protocol";
import type { Workspace } from "../files/workspace";
import { Controls } from "./controls";
import { Diagram } from "./diagram";
import { rewritingsView } from "./rewritings";
import { Setup } from "./setup";
import { Transcript } from "./transcript";

/** Steps a program by either model, in a worker of its own, so that the REPL keeps its definitions. */
export class Step {
  readonly element: HTMLElement;
  private readonly engine = new Engine();
  private readonly setup = new Setup(() => void this.start(true), () => void (this.program && this.start(false)));
  private readonly controls = new Controls((move) => void this.move(move));
  private readonly stale = html("p", { class: "stale", hidden: true }, "The program has been edited since these steps. ",
    button("Start again", () => this.start(true)));
  private readonly says = html("div", { class: "says", role: "status" });
  private readonly page = html("div", { class: "scroller padded", tabindex: 0, role: "group", "aria-label": "Steps" }, introduction());
  private readonly diagram = new Diagram(() => void this.move({ kind: "goto", to: this.position?.number ?? 1 }));
  private readonly failure = html("div", { class: "ending" });
  private readonly callsSummary = html("summary");
  private readonly calls = html("details", { class: "stack", hidden: true });
  private readonly transcript: Transcript;

  private program?: Program;
  private position?: Position;
  /** Moves wait here for their turn, so that a drag of the slider can overtake itself. */
  private pending: Move[] = [];
  private starts = 0;
  private isVisible = false;
  /** The file that was opened only because a step is in it. */
  private followed?: string;

  constructor(private readonly workspace: Workspace, private readonly editor: Editor, private readonly places: Places) {
    this.transcript = new Transcript(this.engine, places);
    this.element = html("div", { class: "pane step" }, this.setup.element, this.controls.element, this.stale, this.says,
      this.page, this.diagram.element, this.failure, this.calls, this.transcript.element);
    this.controls.element.hidden = this.diagram.element.hidden = true;
    workspace.onChange(() => {
      this.stale.hidden = !this.isStale;
      if (![this.program?.main, this.followed].includes(workspace.current)) this.setup.forgetCheckedCall();
    });
  }

  setVisible(isVisible: boolean): void {
    this.isVisible = isVisible;
    this.markSource();
  }

  stepCheckedCall(call: string): void {
    this.setup.setCheckedCall(call);
    void this.start(true);
  }

  stop(): void {
    this.pending = [];
  }

  private get isStale(): boolean {
    const { program, position } = this;
    if (!program || !position) return false;
    return this.workspace.hasChangedSince(program, [program.main, position.place?.file ?? ""].filter((name) => Object.hasOwn(program.files, name)));
  }

  /** How far right a part of the diagram may start. */
  private get pixels(): number {
    const roomForPart = 440;
    return Math.floor(this.element.clientWidth / this.diagram.scale) - roomForPart;
  }

  private async start(takesFocus: boolean): Promise<void> {
    if (this.program && this.workspace.current === this.followed) this.workspace.show(this.program.main);
    const start = ++this.starts, program = (this.program = this.workspace.program);
    this.pending = [];
    this.position = this.followed = undefined;
    this.engine.stop();
    this.transcript.reset();
    this.diagram.reset();
    this.says.textContent = "Running the program…";
    const { expression: text, stepping } = this.setup;
    const ending = await this.engine.do({ type: "step", program, text, stepping, columns: columnsIn(this.element) - 4, pixels: this.pixels }, this.transcript);
    if (start !== this.starts) return;
    this.show(ending);
    if (takesFocus) this.controls.focus();
  }

  private async move(move: Move): Promise<void> {
    if (!this.position) return;
    if (move.kind === "goto") this.pending = [];
    this.pending.push(move);
    if (this.engine.isBusy) return;
    const start = this.starts;
    for (let next = this.pending.shift(); next; next = this.pending.shift()) {
      const ending = await this.engine.do({ type: "move", move: { ...next, breakpoints: this.editor.breakpoints }, pixels: this.pixels }, this.transcript);
      if (start !== this.starts) return;
      this.show(ending);
    }
  }

  private show({ position, failure, stopped }: Ending): void {
    this.position = position;
    this.stale.hidden = !this.isStale;
    this.controls.element.hidden = !position;
    this.diagram.element.hidden = this.calls.hidden = !position?.frames;
    this.page.hidden = Boolean(position?.frames);
    this.transcript.showUpTo(position ? position.number + Number(position.number === position.last && position.complete) : 0);
    this.follow(position?.place);
    this.markSource();
    if (!position) {
      this.pending = [];
      setChildren(this.says, stopped ? "Stopped." : "There are no steps to show.");
      setChildren(this.failure);
      setChildren(this.page, failure && reportView(failure, this.places, stopped ? "stopped" : "error"));
      return;
    }
    this.controls.show(position, this.pending.length === 0);
    setChildren(this.says,
      html("p", {}, position.code && html("code", {}, position.code), ` ${position.says} `, position.remark && html("strong", {}, position.remark)),
      position.frames && html("p", { class: "changes", tabindex: 0 }, position.frames.changes?.map((change) => `${change.says}.`).join(" ")));
    setChildren(this.failure,
      position.failure && reportView({ ...position.failure, calls: undefined }, this.places),
      position.needsEnvironments && button("Step it with environments", () => {
        this.setup.setModel("environment");
        void this.start(true);
      }));
    if (position.frames) {
      this.showCalls(position.frames);
      this.diagram.show(position.frames);
    } else {
      setChildren(this.page, rewritingsView(position.rewritings ?? [], position.number));
      this.page.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
      this.page.querySelector(".changing")?.scrollIntoView({ block: "nearest" });
    }
  }

  private showCalls({ calls = [], depth }: Frames): void {
    setChildren(this.callsSummary, `Calls in progress: ${depth} `, calls[0] && html("code", {}, calls[0].title));
    if (!this.callsSummary.isConnected) this.calls.append(this.callsSummary);
    this.callsSummary.nextSibling?.remove();
    this.calls.append(callList(calls, this.places));
  }

  private follow(place?: Place): void {
    if (!place || !this.isVisible || !this.places.has(place) || place.file === this.workspace.current) return;
    this.followed = place.file;
    this.workspace.show(place.file);
  }

  private markSource(): void {
    this.editor.markCurrent(this.isVisible && !this.isStale ? this.position?.place : undefined);
  }
}

function introduction(): HTMLElement {
  return html("div", { class: "empty" },
    html("p", {}, "Start runs the open file afresh, and then goes through an expression one step at a time."),
    html("p", {}, html("strong", {}, "Substitution"), " rewrites it, as in chapter 1 of SICP. ", html("strong", {}, "Environment"), " draws the frames of chapter 3, and can show assignment."),
    html("p", {}, "A click on a line's number sets a breakpoint there."));
}
