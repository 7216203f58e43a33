import { excerpt, type Places } from "../console/report";
import { button, html, plural } from "../dom";
import type { Check, Mark, Marks, Question, Report } from "../engine/protocol";
import { icon } from "../icons";

type StepCall = (call: string) => void;

/** Lays out the grader's report. The questions that were tried and failed are open. */
export function marksView(marks: Marks, step: StepCall, places: Places): HTMLElement {
  return html("div", { class: "marks" },
    html("h2", {}, `Score: ${marks.score}`, marks.bonus && html("small", {}, `, bonus ${marks.bonus}`)),
    html("p", { class: "muted" },
      marks.passed && "All that is required passes. ",
      `Checked ${marks.files.join(", ")}.`,
      marks.withheld > 0 && ` Your teacher has ${plural(marks.withheld, "more check")}.`),
    marks.problems && html("div", { class: "report warning" },
      html("p", { class: "message" }, html("strong", {}, "While loading")),
      ...marks.problems.map(({ text, mistake }) => html("div", {}, html("p", {}, text), placeView(mistake, places)))),
    ...marks.questions.map((question) => questionView(question, step, places)));
}

function placeView(mistake: Report | undefined, places: Places): HTMLElement | undefined {
  return mistake?.place && excerpt(mistake.place, places);
}

export function firstMistake({ problems = [], questions }: Marks): Report | undefined {
  return [...problems, ...questions.flatMap(({ checks }) => checks)].find(({ mistake }) => mistake)?.mistake;
}

function verdictIcon({ verdict }: Mark): HTMLElement {
  const kind = verdict === "passed" || verdict === "missing" ? verdict : "failed";
  return html("span", { class: `verdict ${kind}` }, icon(({ passed: "tick", missing: "dash", failed: "cross" } as const)[kind]));
}

function heading(mark: Mark, title: string): HTMLElement[] {
  return [verdictIcon(mark), html("span", { class: "title" }, title), html("span", { class: "muted" }, mark.phrase), html("span", { class: "points" }, mark.score)];
}

function questionView(question: Question, step: StepCall, places: Places): HTMLElement {
  const hasFailure = question.checks.some(({ verdict }) => verdict !== "passed" && verdict !== "missing");
  return html("details", { class: "marked-question", open: hasFailure },
    html("summary", { class: "mark" }, ...heading(question, `Question ${question.id}: ${question.title}${question.bonus ? " (bonus)" : ""}`)),
    html("ul", {}, ...question.checks.map((check, index) => checkView(check, question.checks[index - 1], step, places))));
}

function checkView(check: Check, previous: Check | undefined, step: StepCall, places: Places): HTMLElement {
  const { verdict, call, expected, got, hint, steppable, mistake } = check;
  const isRepeat = previous?.verdict === verdict && previous.call === call && previous.expected === expected && previous.got === got;
  const row = (name: string, text?: string, action?: HTMLElement) =>
    text === undefined ? [] : [html("dt", {}, name), html("dd", {}, html("code", {}, text), action)];
  const stepButton = steppable === undefined ? undefined
    : button("Step this call", () => step(steppable), { "aria-label": `Step this call: ${steppable}` });
  return html("li", {},
    html("div", { class: "mark" }, ...heading(check, check.title)),
    verdict !== "passed" && (isRepeat
      ? html("p", { class: "muted" }, "For the same reason.")
      : html("dl", {}, ...row("call", call, stepButton), ...row("expected", expected), ...row("got", got))),
    !isRepeat && placeView(mistake, places),
    hint && html("p", {}, html("strong", { class: "hint" }, "hint: "), hint));
}
