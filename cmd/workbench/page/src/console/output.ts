import { fromBase64 } from "../base64";
import { button, download, html } from "../dom";
import type { Item } from "../engine/protocol";
import { pictureView } from "./picture";
import { reportView, type Places } from "./report";

// Output is weighed in lines, and only the latest is kept.
const maxLines = 10_000;
const charactersPerLine = 100, linesPerBlock = 100;
const linesPerPicture = 200, pictureBytesPerLine = 4096;

export function weightOf(item: Item): number {
  switch (item.kind) {
    case "picture":
      return linesPerPicture + item.svg.length / pictureBytesPerLine;
    case "file":
      return 20 + (item.data?.length ?? 0) / pictureBytesPerLine;
    case "warning":
      return 20;
    default:
      return weightOfText(item.text);
  }
}

function weightOfText(text: string): number {
  return text.split("\n").length - 1 + text.length / charactersPerLine;
}

/** What programs have printed and drawn. Text goes into short blocks, so that adding to it lays out little again. */
export class Output {
  readonly element: HTMLElement;
  private blocks: { element: HTMLElement; weight: number; isText: boolean }[] = [];
  private weight = 0;
  private readonly dropped = html("p", { class: "remark" }, "Earlier output is no longer kept.");

  constructor(label: string, private readonly places: Places) {
    this.element = html("div", { class: "output", role: "log", "aria-label": label });
  }

  clear(): void {
    this.element.replaceChildren();
    this.blocks = [];
    this.weight = 0;
  }

  print(items: Item[]): void {
    for (const item of items) {
      switch (item.kind) {
        case "output":
        case "stderr":
          this.write(item.text, item.kind);
          break;
        case "remark":
          this.remark(item.text.trimEnd());
          break;
        case "picture":
          this.add(pictureView(item.svg, item.text), weightOf(item));
          break;
        case "file":
          this.add(html("div", { class: "saved-file" }, "The program wrote ", html("code", {}, item.text), " ",
            button("Download", () => download(item.text, new Blob([fromBase64(item.data ?? "")])))), weightOf(item));
          break;
        case "warning":
          this.add(reportView(item.report, this.places, "warning"), weightOf(item));
      }
    }
  }

  remark(text: string): void {
    this.add(html("p", { class: "remark" }, text));
  }

  write(text: string, kind: "output" | "stderr" | "answer"): void {
    let last = this.blocks.at(-1);
    const endsLine = last?.element.lastChild?.textContent?.endsWith("\n") ?? false;
    if (!last?.isText || last.weight > (endsLine ? linesPerBlock : 2 * linesPerBlock)) {
      last = { element: html("pre"), weight: 0, isText: true };
      this.blocks.push(last);
      this.element.append(last.element);
    }
    // Each piece is a node, which costs something however short it is.
    const weight = weightOfText(text) + 0.2;
    last.element.append(kind === "output" ? text : html("span", { class: kind }, text));
    last.weight += weight;
    this.grow(weight);
  }

  add(element: HTMLElement, weight = 5): void {
    this.blocks.push({ element, weight, isText: false });
    this.element.append(element);
    this.grow(weight);
  }

  private grow(weight: number): void {
    this.weight += weight;
    while (this.weight > maxLines && this.blocks.length > 1) {
      const [oldest] = this.blocks.splice(0, 1);
      oldest?.element.remove();
      this.weight -= oldest?.weight ?? 0;
      if (!this.dropped.parentNode) this.element.prepend(this.dropped);
    }
  }
}

/** Keeps the end of what grows in view, unless the user has scrolled up. The result goes back to following it. */
export function followEnd(scroller: HTMLElement, content: HTMLElement): () => void {
  let isFollowing = true, lastTop = 0;
  const toEnd = () => {
    scroller.scrollTop = scroller.scrollHeight;
    lastTop = scroller.scrollTop;
  };
  scroller.addEventListener("scroll", () => {
    const isAtEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 8;
    isFollowing = isAtEnd || (isFollowing && scroller.scrollTop >= lastTop);
    lastTop = scroller.scrollTop;
  });
  const follow = () => {
    if (isFollowing) toEnd();
  };
  const sizes = new ResizeObserver(follow);
  sizes.observe(content);
  sizes.observe(scroller);
  return () => {
    isFollowing = true;
    toEnd();
  };
}
