import { button, form, html, type Child } from "./dom";

interface Confirmation {
  label: string;
  /** Returns whether the dialog is done with. */
  run: () => boolean;
}

export function showDialog(title: string, content: Child[], confirmation?: Confirmation): void {
  const dialog = html("dialog", { "aria-labelledby": "dialog-title" });
  const submit = () => {
    if (confirmation?.run()) dialog.close();
  };
  dialog.append(form({}, submit,
    html("h2", { id: "dialog-title" }, title),
    ...content,
    html("div", { class: "row end" },
      button(confirmation ? "Cancel" : "Close", () => dialog.close()),
      confirmation && html("button", { class: "primary" }, confirmation.label))));
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}
