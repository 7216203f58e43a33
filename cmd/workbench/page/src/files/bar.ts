// The row above the editor: a tab for each file, whether all is saved, and the menus.
import { button, html, setChildren } from "../dom";
import type { Editor } from "../editor/editor";
import { icon } from "../icons";
import { menu } from "../menu";
import { dismiss, notify } from "../notices";
import { site, type Example } from "../site";
import { bringIn, deleteFile, downloadFile, newFile, openFiles, renameFile, shareFile } from "./actions";
import type { Workspace } from "./workspace";

export function fileBar(workspace: Workspace, editor: Editor): HTMLElement {
  const picker = html("input", { type: "file", multiple: true, hidden: true });
  picker.addEventListener("change", () => {
    void openFiles(workspace, [...(picker.files ?? [])]);
    picker.value = "";
  });
  const create = () => newFile(workspace, () => editor.focus());
  const openExample = (example: Example) => {
    const remarks = bringIn(workspace, [example]);
    if (remarks !== "") notify("opened", remarks);
  };
  return html("div", { class: "bar files" },
    ...fileTabs(workspace),
    button(icon("plus"), create, { class: "quiet", "aria-label": "New file", title: "New file" }),
    savedState(workspace),
    menu("File", [
      { label: "New…", run: create },
      { label: "Open…", run: () => picker.click() },
      { label: "Download", run: () => downloadFile(workspace) },
      { label: "Share a link…", run: () => shareFile(workspace) },
      { label: "Indent all", run: () => editor.indentAll() },
      { label: "Rename…", run: () => renameFile(workspace) },
      { label: "Delete…", run: () => deleteFile(workspace) },
    ]),
    menu("Examples", site.examples.map((example) => ({ label: example.title, group: example.group, run: () => openExample(example) }))),
    picker);
}

/** Returns the row of tabs, and a list of them all for when they do not fit. */
function fileTabs(workspace: Workspace): HTMLElement[] {
  const row = html("nav", { class: "file-tabs", "aria-label": "Files" });
  let tabs = new Map<string, HTMLElement>();
  const list = html("select", { class: "all-files", "aria-label": "All files", title: "All files", hidden: true });
  list.addEventListener("change", () => workspace.show(list.value));
  const revealCurrent = () => {
    list.value = workspace.current;
    list.hidden = row.scrollWidth <= row.clientWidth;
    tabs.get(workspace.current)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  };
  const update = () => {
    const names = workspace.names;
    if (names.join("\n") !== [...tabs.keys()].join("\n")) {
      tabs = new Map(names.map((name) => [name, button(name, () => workspace.show(name))]));
      setChildren(row, ...tabs.values());
      setChildren(list, ...names.map((name) => html("option", { value: name }, name)));
    }
    if (tabs.get(workspace.current)?.ariaCurrent === "true") return;
    for (const [name, tab] of tabs) tab.ariaCurrent = String(name === workspace.current);
    revealCurrent();
  };
  // Showing the list resizes the row, which an observer may not do in the same frame.
  new ResizeObserver(() => requestAnimationFrame(revealCurrent)).observe(row);
  workspace.onChange(update);
  update();
  return [row, list];
}

function savedState(workspace: Workspace): HTMLElement {
  const state = html("span", { class: "saved" });
  let told = "";
  const update = () => {
    const unsaved = workspace.unsaved, list = unsaved.join(", ");
    state.textContent = list === "" ? "Saved" : "Not saved";
    state.classList.toggle("complaint", list !== "");
    if (list === told) return;
    told = list;
    if (list === "") {
      dismiss("storage");
      return;
    }
    const run = () => {
      for (const name of unsaved) downloadFile(workspace, name);
    };
    notify("storage", `This browser could not save ${list}: its storage is full or turned off. Download your work before you close the page.`,
      { isProblem: true, action: { label: "Download", run } });
  };
  workspace.onChange(update);
  update();
  return state;
}
