// What the File menu does, and the other ways in which files arrive.
import { toBase64 } from "../base64";
import { showDialog } from "../dialog";
import { button, download, field, html, messageOf, verbatim } from "../dom";
import { ask } from "../engine/assistant";
import { dismiss, notify } from "../notices";
import { site, type TextFile } from "../site";
import { filesIn, isLink, linkTo } from "./links";
import { faultInName, maxFileBytes, numbered } from "./names";
import type { Workspace } from "./workspace";

function askForName(workspace: Workspace, title: string, label: string, suggestion: string, use: (name: string) => string | undefined): void {
  const input = html("input", { ...verbatim, value: suggestion });
  const complaint = html("p", { class: "complaint", role: "alert" });
  const run = () => {
    // Only the stem is selected, so typing a whole name doubles its ending.
    const typed = input.value.trim().replace(/(\.\w+)\1$/, "$1");
    const name = typed === "" || typed.includes(".") ? typed : `${typed}.scm`;
    const fault = faultInName(name) ?? (workspace.isTaken(name) ? `There is a file called ${name} already.` : use(name));
    complaint.textContent = fault ?? "";
    return fault === undefined;
  };
  showDialog(title, [field("Name", input), complaint], { label, run });
  input.setSelectionRange(0, suggestion.replace(/\.[^.]*$/, "").length);
}

export function newFile(workspace: Workspace, created: () => void): void {
  askForName(workspace, "New file", "Create", workspace.freeName("program.scm"), (name) => {
    workspace.show(workspace.add({ name, text: "" }));
    // A dialog gives the focus back as it closes.
    setTimeout(created);
    return undefined;
  });
}

export function renameFile(workspace: Workspace): void {
  const from = workspace.current;
  askForName(workspace, `Rename ${from}`, "Rename", from, (name) =>
    workspace.rename(from, name) ? undefined : "The browser has no room to save it under another name.");
}

/** An example that is as it came needs no confirming, since the menu still has it. */
export function deleteFile(workspace: Workspace): void {
  const name = workspace.current;
  const run = () => {
    const text = workspace.textOf(name) ?? "";
    workspace.remove(name);
    notify("deleted", `Deleted ${name}.`, { action: { label: "Undo", run: () => workspace.show(workspace.add({ name, text })) } });
    return true;
  };
  if (site.examples.some((example) => example.text === workspace.textOf(name))) run();
  else showDialog(`Delete ${name}?`, [html("p", {}, "It is kept only in this browser, unless you have downloaded it.")], { label: "Delete", run });
}

export function downloadFile(workspace: Workspace, name = workspace.current): void {
  download(name, new Blob([workspace.textOf(name) ?? ""], { type: "application/octet-stream" }));
}

/** Adds files beside those that there are, opens the first, and returns a remark on each that had to take another name. */
export function bringIn(workspace: Workspace, files: TextFile[]): string {
  const names = files.map((file) => workspace.add(file));
  workspace.show(names[0] ?? "");
  return files.flatMap(({ name }, i) => (name === names[i] ? [] : [`You have another ${name}, so this one is ${names[i] ?? ""}.`])).join(" ");
}

/** A link's files load each other by name. So where one could not keep its name, they all go into a folder. */
function keptTogether(workspace: Workspace, files: TextFile[]): TextFile[] {
  const fit = (some: TextFile[]) => some.every((file) => workspace.hasPlaceFor(file));
  if (fit(files.slice(1))) return files;
  const inFolder = (folder: string) => files.map(({ name, text }) => ({ name: `${folder}/${name}`, text }));
  return inFolder(numbered("link", (folder) => !workspace.isTaken(folder) && fit(inFolder(folder))));
}

export async function openFiles(workspace: Workspace, chosen: File[]): Promise<void> {
  const files: TextFile[] = [], faults: string[] = [];
  for (const file of chosen) {
    try {
      const fault = file.size > maxFileBytes ? "A file may have 1 MiB." : faultInName(file.name);
      if (fault !== undefined) throw new Error(`${file.name} was not opened. ${fault}`);
      const text = await ask("decode", { name: file.name, data: toBase64(new Uint8Array(await file.arrayBuffer())) });
      if (text.includes("\0")) throw new Error(`${file.name} was not opened. It is not plain text.`);
      files.push({ name: file.name, text });
    } catch (error) {
      faults.push(messageOf(error).replace(/\.?$/, "."));
    }
  }
  const remarks = bringIn(workspace, files);
  for (const topic of ["not opened", "opened"]) dismiss(topic);
  if (faults.length > 0) notify("not opened", faults.join(" "), { isProblem: true });
  if (remarks !== "") notify("opened", remarks);
}

/** Tells of each support file that is not as the site has it, which after a new release the user could not know. */
export function offerNewSupport(workspace: Workspace): void {
  for (const file of site.firstFiles) {
    if (site.given.starter.includes(file.name) || workspace.textOf(file.name) === undefined || workspace.hasPlaceFor(file)) continue;
    const run = () => {
      const aside = workspace.freeName(file.name);
      if (workspace.rename(file.name, aside)) notify("opened", `Your earlier ${file.name} is now ${aside}.`);
      workspace.show(workspace.add(file));
    };
    notify(`support ${file.name}`, `Your ${file.name} is not the one that the homework now has.`, { action: { label: "Get the new one", run } });
  }
}

export async function shareFile(workspace: Workspace): Promise<void> {
  try {
    const program = workspace.program;
    const names = await ask("loaded", { program });
    const link = await linkTo(names.map((name) => ({ name, text: program.files[name] ?? "" })));
    const input = html("input", { ...verbatim, readonly: true, value: link });
    const said = html("span", { role: "status" });
    const copy = async () => {
      input.select();
      try {
        await navigator.clipboard.writeText(link);
        said.textContent = "Copied.";
      } catch {
        said.textContent = "The link is selected; copy it with the keyboard.";
      }
    };
    showDialog("Share a link", [
      html("p", {}, `The link itself holds ${names.join(", ")}, as of now. Whoever opens it gets a copy, and nothing is run.`),
      field("Link", input),
      html("div", { class: "row" }, button("Copy", copy, { class: "primary" }), said),
    ]);
    input.select();
  } catch (error) {
    notify("link", messageOf(error), { isProblem: true });
  }
}

/** Opens the link in the page's address, if there is one, and reports whether it did. */
export async function openLink(workspace: Workspace): Promise<boolean> {
  if (!isLink(location.hash)) return false;
  try {
    const remarks = bringIn(workspace, keptTogether(workspace, await filesIn(location.hash)));
    notify("link", `Opened ${workspace.current} from a link. Nothing has been run. ${remarks}`.trim());
    // A reload must not bring in another copy.
    history.replaceState(null, "", location.pathname + location.search);
    return true;
  } catch (error) {
    notify("link", messageOf(error), { isProblem: true });
    return false;
  }
}
