import { button, columnsIn, html } from "../dom";
import type { Editor } from "../editor/editor";
import type { Scope } from "../editor/names";
import { Engine, type Audience } from "../engine/engine";
import type { Job } from "../engine/protocol";
import type { Workspace } from "../files/workspace";
import { followEnd, Output } from "./output";
import { Prompt } from "./prompt";
import { Question } from "./question";
import { reportView, type Places } from "./report";

/** The output of Run, and the REPL that sees its definitions. */
export class Console {
  readonly element: HTMLElement;
  readonly engine = new Engine();
  private readonly output: Output;
  private readonly prompt: Prompt;
  private readonly question = new Question((text) => this.answer(text));
  private readonly status = html("span", { class: "state", role: "status" });
  private readonly scroller: HTMLElement;
  private readonly toEnd: () => void;
  /** Each run or entry waits for the one before it. Stop drops all that wait, and so does Run. */
  private turn = Promise.resolve();
  private stops = 0;
  /** The file that was run last, as it was then. */
  private ran?: { name: string; text?: string };
  private activity = "";
  private isLoading = true;

  constructor(private readonly workspace: Workspace, private readonly editor: Editor, private readonly scope: Scope, private readonly places: Places) {
    this.output = new Output("Output", places);
    this.prompt = new Prompt(scope, (text) => this.enter(text));
    const content = html("div", {}, this.output.element, this.question.element, this.prompt.element);
    this.scroller = html("div", { class: "scroller" }, content);
    this.toEnd = followEnd(this.scroller, content);
    this.scroller.addEventListener("click", (event) => {
      if (event.target === this.scroller && getSelection()?.isCollapsed) this.prompt.focus();
    });
    this.element = html("section", { class: "console", "aria-labelledby": "console-title" },
      html("div", { class: "bar" },
        html("h2", { id: "console-title", class: "caption" }, "Output and REPL"), this.status,
        button("Clear", () => this.output.clear(), { class: "quiet" })),
      this.scroller);
    workspace.onChange(() => this.showStatus());
  }

  run(): void {
    const program = this.workspace.program;
    this.stop();
    this.inTurn({ type: "run", program }, () => {
      this.ran = { name: program.main, text: program.files[program.main] };
      this.output.clear();
      this.output.remark(`Run ${program.main}`);
    });
  }

  stop(): void {
    this.stops++;
    this.engine.stop();
  }

  focus(): void {
    this.prompt.focus();
  }

  noteLoaded(): void {
    this.isLoading = false;
    this.showStatus();
  }

  /** Says what is going on, such as "Running…", or with "" that nothing is. */
  private setActivity(activity: string): void {
    this.activity = activity;
    this.showStatus();
  }

  private enter(text: string): void {
    this.inTurn({ type: "enter", program: this.workspace.program, text, columns: columnsIn(this.scroller) },
      () => this.output.add(html("pre", { class: "entry" }, text), text.split("\n").length));
  }

  private inTurn(job: Job, begin: () => void): void {
    const stops = this.stops;
    this.turn = this.turn.then(async () => {
      if (stops !== this.stops) return;
      begin();
      await this.carryOut(job);
    });
  }

  private async carryOut(job: Job): Promise<void> {
    this.toEnd();
    this.editor.markFailure();
    this.setWaiting(false);
    const { failure, stopped, names, isLost } = await this.engine.do(job, this.audience);
    const wasAsked = this.prompt.element.hidden;
    this.question.hide();
    this.prompt.element.hidden = false;
    if (wasAsked && (document.activeElement === document.body || this.element.contains(document.activeElement))) this.prompt.focus();
    this.output.element.ariaBusy = "false";
    this.scope.defined = names ?? [];
    this.isLoading &&= names === undefined && failure !== undefined;
    if (isLost) this.ran = undefined;
    if (failure) this.output.add(reportView(failure, this.places, stopped ? "stopped" : "error"), 20);
    if (!stopped) this.editor.markFailure(failure);
    this.setActivity("");
  }

  private readonly audience: Audience = {
    print: (items) => this.output.print(items),
    progress: (text) => this.setActivity(`Running… ${text}`.trim()),
    ask: (asksForCard) => {
      this.setWaiting(true);
      this.prompt.element.hidden = true;
      this.question.show(asksForCard);
      this.toEnd();
    },
  };

  private answer(text: string | null): void {
    this.output.write(`${text ?? ""}\n`, "answer");
    this.setWaiting(false);
    this.engine.answer(text);
  }

  /** A screen reader keeps the output for when the program ends or asks. */
  private setWaiting(isWaiting: boolean): void {
    this.output.element.ariaBusy = String(!isWaiting);
    this.setActivity(isWaiting ? "Waiting for input" : "Running…");
  }

  private showStatus(): void {
    const isStale = this.ran !== undefined && this.workspace.textOf(this.ran.name) !== this.ran.text;
    const text = this.isLoading ? "Loading Pontoon…" : this.activity || (isStale ? "Edited since the last Run" : "Ready");
    if (this.status.textContent !== text) this.status.textContent = text;
  }
}
