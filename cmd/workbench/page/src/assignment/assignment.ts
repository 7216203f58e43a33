import { reportView, type Places } from "../console/report";
import { button, html, setChildren, setEnabled } from "../dom";
import type { Editor } from "../editor/editor";
import { Engine } from "../engine/engine";
import type { Marks, Program } from "../engine/protocol";
import type { Workspace } from "../files/workspace";
import { icon } from "../icons";
import { site } from "../site";
import { markdownView } from "./markdown";
import { firstMistake, marksView } from "./marks";

/** The homework's sheet, and the results of Check. */
export class Assignment {
  readonly element: HTMLElement;
  private readonly engine = new Engine(true);
  private readonly status = html("span", { class: "state", role: "status" });
  private readonly checkButton = button([icon("tick"), "Check"], () => this.check(), { class: "primary" });
  private readonly sheet = html("div", { class: "scroller padded", tabindex: 0, role: "region", "aria-label": "Sheet" },
    markdownView(site.sheet || `# ${site.title || "Homework"}\n\nThis homework has no sheet here. Check lists its questions.`));
  private readonly results = html("div", { class: "scroller padded", tabindex: 0, role: "region", "aria-label": "Results" },
    html("p", { class: "empty" }, "Check grades the open file, question by question."));
  private readonly sheetButton = button("Sheet", () => this.show(this.sheet));
  private readonly resultsButton = button("Results", () => this.show(this.results));
  private checked?: { program: Program; files: string[]; score: string };

  constructor(private readonly workspace: Workspace, private readonly editor: Editor, private readonly places: Places,
    private readonly stepCall: (call: string) => void) {
    this.element = html("div", { class: "pane" },
      html("div", { class: "bar" }, html("div", { class: "segments" }, this.sheetButton, this.resultsButton), this.status, this.checkButton),
      this.sheet, this.results);
    this.show(this.sheet);
    workspace.onChange(() => this.showStatus());
  }

  private show(part: HTMLElement): void {
    this.sheet.hidden = part !== this.sheet;
    this.results.hidden = part !== this.results;
    this.sheetButton.ariaPressed = String(part === this.sheet);
    this.resultsButton.ariaPressed = String(part === this.results);
  }

  private async check(): Promise<void> {
    const program = this.workspace.program;
    const checking = this.engine.do({ type: "check", program });
    this.showStatus();
    const { marks, failure, stopped } = await checking;
    this.checked = marks && { program, files: marks.files, score: marks.score };
    const step = (call: string) => {
      this.workspace.show(program.main);
      this.stepCall(call);
    };
    if (marks) this.editor.markFailure(firstMistake(marks));
    setChildren(this.results, marks && this.starterOffer(marks), marks && marksView(marks, step, this.places),
      failure && reportView(failure, this.places, stopped ? "stopped" : "error"));
    this.show(this.results);
    this.showStatus();
  }

  /** A file with none of the answers was probably checked by mistake. */
  private starterOffer({ files, questions }: Marks): HTMLElement | undefined {
    const starter = site.firstFiles[0]?.name ?? "";
    if (this.workspace.textOf(starter) === undefined || files.includes(starter) || questions.some(({ verdict }) => verdict !== "missing")) return undefined;
    return html("p", { class: "stale" }, `${files.join(", ")} has none of the answers. `, button(`Check ${starter}`, () => {
      this.workspace.show(starter);
      return this.check();
    }));
  }

  private showStatus(): void {
    const { checked } = this;
    let text = "";
    if (this.engine.isBusy) text = "Checking…";
    else if (checked) text = this.workspace.hasChangedSince(checked.program, checked.files) ? "Edited since Check" : checked.score;
    if (this.status.textContent !== text) this.status.textContent = text;
    setEnabled(this.checkButton, !this.engine.isBusy);
  }
}
