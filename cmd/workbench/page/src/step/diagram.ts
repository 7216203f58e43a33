import { button, html, setEnabled, svg } from "../dom";
import type { Change, Frames } from "../engine/protocol";
import { icon } from "../icons";

/** Only the user changes the scale, so that no frame moves because another has come. */
const scales = [0.35, 0.45, 0.6, 0.7, 0.85, 1, 1.25];

/** The environment diagram, with what the step changed marked, and the current frame in view. */
export class Diagram {
  readonly element: HTMLElement;
  private readonly scroller = html("div", { class: "scroller diagram-scroller", tabindex: 0, role: "group", "aria-label": "Environment diagram" });
  private readonly paper = this.scroller.appendChild(html("div"));
  /** The paper never shrinks during a run, since that would scroll the frames that stay. */
  private width = 0;
  private height = 0;
  private isFitted = false;
  private zoom = scales.indexOf(innerWidth > 760 ? 0.7 : 0.6);

  /** Zoomed is to have the step laid out and shown again. */
  constructor(zoomed: () => void) {
    const zoomBy = (change: number) => {
      this.zoom += change;
      setEnabled(smaller, this.zoom > 0);
      setEnabled(larger, this.zoom < scales.length - 1);
      this.reset();
      zoomed();
    };
    const smaller = button(icon("dash"), () => zoomBy(-1), { "aria-label": "Zoom out", title: "Zoom out" });
    const larger = button(icon("plus"), () => zoomBy(1), { "aria-label": "Zoom in", title: "Zoom in" });
    const fit = button("Fit", () => {
      this.isFitted = !this.isFitted;
      fit.ariaPressed = String(this.isFitted);
      zoomed();
    }, { "aria-pressed": "false", title: "Shrink the diagram until all of it is in view" });
    this.element = html("div", { class: "diagram-frame" }, this.scroller, html("div", { class: "row zoom" }, fit, smaller, larger));
  }

  get scale(): number {
    return scales[this.zoom] ?? 1;
  }

  reset(): void {
    this.width = this.height = 0;
    this.scroller.scrollTo(0, 0);
  }

  show(frames: Frames): void {
    // The document is the Go code's own, which escapes all the program's text.
    const drawing = new DOMParser().parseFromString(frames.svg, "image/svg+xml").querySelector("svg");
    if (!drawing) return;
    const width = Number(drawing.getAttribute("width")) * this.scale, height = Number(drawing.getAttribute("height")) * this.scale;
    drawing.querySelector("title")?.remove();
    drawing.querySelector("rect")?.remove();
    this.width = Math.max(this.width, width);
    this.height = Math.max(this.height, height);
    const { offsetWidth, offsetHeight } = this.scroller;
    const fit = this.isFitted ? Math.min(1, (offsetWidth - 1) / this.width, (offsetHeight - 1) / this.height) : 1;
    const attributes = { width: width * fit, height: height * fit, class: "diagram", "aria-hidden": "true" };
    for (const [name, value] of Object.entries(attributes)) drawing.setAttribute(name, String(value));
    this.paper.style.width = `${this.width * fit}px`;
    this.paper.style.height = `${this.height * fit}px`;
    this.paper.replaceChildren(drawing, html("pre", { class: "for-readers" }, frames.text));
    const marks = (frames.changes ?? []).map((change) => mark(drawing, change));
    for (const wanted of [marks.at(-1), drawing.querySelector(".current")]) if (wanted) this.bringIntoView(wanted);
  }

  /** Scrolls no further than it must, and prefers the upper left corner of what does not fit. */
  private bringIntoView(part: Element): void {
    const margin = 44, box = part.getBoundingClientRect(), view = this.scroller.getBoundingClientRect();
    const shift = (start: number, end: number, viewStart: number, room: number) =>
      Math.min(Math.max(0, end + margin / 2 - viewStart - room), start - margin - viewStart);
    this.scroller.scrollBy(shift(box.left, box.right, view.left, this.scroller.clientWidth), shift(box.top, box.bottom, view.top, this.scroller.clientHeight));
  }
}

/** Rings a new frame, or the row of a variable, and returns the ring. */
function mark(drawing: SVGSVGElement, { frame, name }: Change): Element | undefined {
  const box = [...drawing.querySelectorAll("rect")].find((rect) => rect.dataset.frame === frame);
  if (!box) return undefined;
  const bounds = box.getBBox();
  const row = name === undefined ? undefined : [...drawing.querySelectorAll("text")].find((text) => {
    const { x, y } = text.getBBox();
    const isInside = x >= bounds.x && x < bounds.x + bounds.width && y >= bounds.y && y < bounds.y + bounds.height;
    return isInside && text.textContent.toLowerCase().startsWith(`${name.toLowerCase()}:`);
  });
  const { x, y, width, height } = row?.getBBox() ?? bounds, across = row ? 6 : 4, down = row ? 2 : 4;
  const ring = svg("rect", { class: row ? "changed-row" : "changed-frame", x: x - across, y: y - down, width: width + 2 * across, height: height + 2 * down, rx: 5 });
  box.after(ring);
  return ring;
}
