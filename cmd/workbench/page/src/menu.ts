import { button, html } from "./dom";
import { icon } from "./icons";

export interface MenuItem {
  label: string;
  group?: string;
  run: () => unknown;
}

/** Returns a button with its menu, which the arrow keys go through. */
export function menu(label: string, items: MenuItem[]): HTMLElement {
  const list = html("div", { class: "menu", role: "menu", popover: "auto", "aria-label": label });
  const opener = html("button", { type: "button", class: "quiet", "aria-haspopup": "menu", "aria-expanded": "false" }, label, icon("down"));
  opener.popoverTargetElement = list;
  let section: HTMLElement = list;
  const choices = items.map((item, index) => {
    if (item.group !== undefined && item.group !== items[index - 1]?.group) {
      section = html("div", { role: "group", "aria-label": item.group }, html("div", { class: "caption", "aria-hidden": "true" }, item.group));
      list.append(section);
    }
    return section.appendChild(button(item.label, () => {
      list.hidePopover();
      item.run();
    }, { role: "menuitem", tabindex: index === 0 ? 0 : -1, autofocus: index === 0 }));
  });
  list.addEventListener("beforetoggle", (event) => {
    opener.setAttribute("aria-expanded", String(event.newState === "open"));
    const { bottom, right } = opener.getBoundingClientRect();
    list.style.setProperty("--top", `${bottom + 4}px`);
    list.style.setProperty("--right", `${innerWidth - right}px`);
  });
  list.addEventListener("keydown", (event) => {
    if (event.key === "Tab") list.hidePopover();
    else moveFocus(event, choices, "ArrowUp", "ArrowDown");
  });
  return html("div", {}, opener, list);
}

/** Moves the focus along a row as a key says, and returns the element that it came to. */
export function moveFocus(event: KeyboardEvent, row: HTMLElement[], previousKey: string, nextKey: string): HTMLElement | undefined {
  const at = row.findIndex((element) => element === event.target);
  const index = { [previousKey]: at - 1, [nextKey]: (at + 1) % row.length, Home: 0, End: -1 }[event.key];
  if (at < 0 || index === undefined) return undefined;
  event.preventDefault();
  row.at(index)?.focus();
  return row.at(index);
}
