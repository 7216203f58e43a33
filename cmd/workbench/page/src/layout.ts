// The views, and how they share the window. styles/layout.css places them by the attribute data-view.
import { button, html } from "./dom";
import { recall, remember } from "./files/storage";
import { moveFocus } from "./menu";

const titles = { work: "Work", assignment: "Assignment", step: "Step", "twenty-one": "Twenty-one", wythoff: "Wythoff", puzzles: "Puzzles" };

export type View = keyof typeof titles;

const views = Object.keys(titles) as View[];

export interface Pane {
  element: HTMLElement;
  setVisible?(isVisible: boolean): void;
}

export class Layout {
  readonly tabs = html("div", { class: "views", role: "tablist", "aria-label": "Views" });
  readonly element: HTMLElement;
  private readonly panel: HTMLElement;
  private readonly buttons = views.map((view) => button(titles[view], () => this.show(view), { role: "tab", id: `tab-${view}`, "aria-controls": "view" }));

  constructor(private readonly program: HTMLElement, private readonly output: HTMLElement, private readonly panes: Record<Exclude<View, "work">, Pane>) {
    this.tabs.append(...this.buttons);
    this.tabs.addEventListener("keydown", (event) => moveFocus(event, this.buttons, "ArrowLeft", "ArrowRight")?.click());
    this.panel = html("div", { id: "view", role: "tabpanel" });
    this.panel.append(program, splitter(this.panel, "rows", 62), output, splitter(this.panel, "columns", 53), splitter(this.panel, "step-columns", 42),
      ...Object.values(panes).map((pane) => pane.element));
    this.element = html("main", {}, this.panel);
  }

  get rememberedView(): View {
    return views.find((view) => view === recall("view")[0]) ?? "assignment";
  }

  show(view: View): void {
    this.panel.dataset.view = view;
    this.panel.setAttribute("aria-labelledby", `tab-${view}`);
    this.buttons.forEach((tab, index) => {
      tab.ariaSelected = String(views[index] === view);
      tab.tabIndex = views[index] === view ? 0 : -1;
    });
    for (const [name, pane] of Object.entries(this.panes)) pane.element.hidden = name !== view;
    for (const [name, pane] of Object.entries(this.panes)) pane.setVisible?.(name === view);
    remember("view", [view]);
  }

  /** Goes to Work, unless the present view has room for the part already. */
  reveal(part: "program" | "output"): void {
    if (this[part].offsetParent === null) this.show("work");
  }
}

/** Returns the border that shares out the panel's rows or columns, by dragging or by the arrow keys. */
function splitter(panel: HTMLElement, axis: "rows" | "columns" | "step-columns", initialPercent: number): HTMLElement {
  const isUpright = axis !== "rows", least = 20, most = 80;
  const element = html("div", {
    class: `splitter ${axis}`, role: "separator", tabindex: 0, "aria-orientation": isUpright ? "vertical" : "horizontal",
    "aria-label": `${isUpright ? "Width" : "Height"} of the program`, "aria-valuemin": least, "aria-valuemax": most,
  });
  const share = (percent: number) => {
    element.ariaValueNow = String(Math.round(Math.max(least, Math.min(percent, most))));
    panel.style.setProperty(`--${axis}`, `${element.ariaValueNow}%`);
  };
  share(initialPercent);
  element.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    const { left, top, width, height } = panel.getBoundingClientRect();
    if (element.hasPointerCapture(pointerId)) share(100 * (isUpright ? (clientX - left) / width : (clientY - top) / height));
  });
  element.addEventListener("keydown", ({ key }) => {
    const change = { ArrowLeft: -4, ArrowUp: -4, ArrowRight: 4, ArrowDown: 4 }[key];
    if (change) share(Number(element.ariaValueNow) + change);
  });
  return element;
}
