import { showDialog } from "./dialog";
import { html } from "./dom";

export const usesCommandKey = /Mac|iPhone|iPad/.test(navigator.userAgent);

const command = usesCommandKey ? "⌘" : "Ctrl";

export const runKey = `${command} Enter`, stopKey = `${command} .`;

const keys: [key: string, does: string][] = [
  [runKey, "Run the open file"],
  [stopKey, "Stop"],
  [`${command} E`, "Go between the program and the REPL"],
  ["Tab", "Take a completion, or indent the selected lines"],
  ["Esc, Tab", "Leave the editor"],
  [`${command} I`, "Indent the whole file"],
  ["Ctrl Space", "Complete a name, and show its help"],
  [`${command} /`, "Make lines a comment, or code again"],
  [`${command} F`, "Find and replace"],
  ["F8", "Go to the next mistake"],
  ["F9", "Set or remove a breakpoint, for Step"],
  ["Up, Down", "In the REPL, go through earlier entries"],
];

export function showHelp(): void {
  showDialog("The Pontoon workbench", [
    html("p", {}, "Everything runs in this browser, and your files are kept in it as you type. Download them to hand them in or to keep a copy."),
    html("dl", { class: "keys" }, ...keys.flatMap(([key, does]) => [html("dt", {}, html("kbd", {}, key)), html("dd", {}, does)])),
    html("p", { class: "muted" }, "In the REPL, ", html("code", {}, ",help"), " lists more commands. ", html("a", { href: "licences.txt", target: "_blank" }, "Licences")),
  ]);
}
