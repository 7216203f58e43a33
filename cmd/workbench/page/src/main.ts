// Puts the page together.
import { Assignment } from "./assignment/assignment";
import { Console } from "./console/console";
import type { Places } from "./console/report";
import { button, html, messageOf, setEnabled } from "./dom";
import { Editor } from "./editor/editor";
import type { Scope } from "./editor/names";
import { startAssistant } from "./engine/assistant";
import { Engine } from "./engine/engine";
import { downloadFile, offerNewSupport, openFiles, openLink } from "./files/actions";
import { fileBar } from "./files/bar";
import { Workspace } from "./files/workspace";
import { Puzzles } from "./games/puzzles";
import { TwentyOne } from "./games/twenty-one";
import { Wythoff } from "./games/wythoff";
import { runKey, showHelp, stopKey, usesCommandKey } from "./help";
import { icon } from "./icons";
import { Layout } from "./layout";
import { notices, notify } from "./notices";
import { keepOffline, watchForRelease } from "./offline";
import { site } from "./site";
import { Step } from "./step/step";
import { themeButton } from "./theme";

const workspace = new Workspace();
const isFirstVisit = workspace.welcome(site.title, site.firstFiles);
const scope: Scope = { program: () => workspace.program, defined: [] };
const editor = new Editor(workspace, scope);
const places: Places = {
  has: ({ file }) => workspace.textOf(file) !== undefined,
  goTo(place) {
    layout.reveal("program");
    editor.goTo(place);
  },
};
const repl = new Console(workspace, editor, scope, places);
const step = new Step(workspace, editor, places);
const layout: Layout = new Layout(html("div", { class: "program" }, fileBar(workspace, editor), editor.element), repl.element, {
  assignment: new Assignment(workspace, editor, places, (call) => {
    layout.show("step");
    step.stepCheckedCall(call);
  }),
  step,
  "twenty-one": new TwentyOne(workspace, places),
  wythoff: new Wythoff(),
  puzzles: new Puzzles(),
});

function run(): void {
  layout.reveal("output");
  repl.run();
}

function stop(): void {
  repl.stop();
  step.stop();
  Engine.stopAll();
}

function reassure(): void {
  if (workspace.unsaved.length > 0) downloadFile(workspace);
  else notify("saved", "Your files are saved in this browser as you type.", { action: { label: "Download a copy", run: () => downloadFile(workspace) } });
}

function switchFocus(): void {
  const toREPL = editor.element.contains(document.activeElement);
  layout.reveal(toREPL ? "output" : "program");
  (toREPL ? repl : editor).focus();
}

function header(): HTMLElement {
  const stopButton = button([icon("stop"), "Stop"], stop, { class: "stop", title: stopKey });
  Engine.onActivity = () => setEnabled(stopButton, Engine.isAnyBusy);
  Engine.onActivity();
  return html("header", {},
    html("div", { class: "top" },
      html("h1", {}, icon("lambda"), html("span", {}, "Pontoon")),
      html("div", { class: "row" }, button([icon("run"), "Run"], run, { class: "primary", title: runKey }), stopButton),
      layout.tabs,
      html("div", { class: "row extras" }, themeButton(), button(icon("help"), showHelp, { class: "quiet", "aria-label": "Help", title: "Keys and help" }))),
    notices);
}

function listen(): void {
  const shortcuts: Record<string, () => void> = { Enter: run, ".": stop, e: switchFocus, s: reassure };
  addEventListener("keydown", (event) => {
    const isCommand = (usesCommandKey ? event.metaKey : event.ctrlKey) && !event.altKey && !document.querySelector("dialog[open]");
    const shortcut = isCommand ? shortcuts[event.key] : undefined;
    if (!shortcut) return;
    event.preventDefault();
    shortcut();
  });
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    void openFiles(workspace, [...event.dataTransfer.files]);
  });
  addEventListener("hashchange", () => void followLink());
}

async function followLink(): Promise<void> {
  if (await openLink(workspace)) layout.show("work");
}

async function load(): Promise<void> {
  try {
    await Promise.all([repl.engine.prepare(), startAssistant()]);
    repl.noteLoaded();
  } catch (error) {
    notify("loading", `Pontoon could not be loaded (${messageOf(error)}). You can still edit and download your files.`,
      { isProblem: true, action: { label: "Try again", run: () => void load() } });
    return;
  }
  await keepOffline().catch((error: unknown) => console.warn("The site cannot be kept for use offline:", error));
}

document.body.append(header(), layout.element);
layout.show(isFirstVisit ? "assignment" : layout.rememberedView);
if (site.title !== "") document.title = `${site.title} – ${document.title}`;
offerNewSupport(workspace);
listen();
watchForRelease();
void followLink();
void load();
