// Elements are made only through these, so that no text is ever taken for HTML.

export type Child = Node | string | false | null | undefined;

type Attributes = Record<string, string | number | boolean | undefined>;

function fill<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : String(value));
  }
  setChildren(element, ...children);
  return element;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, attributes: Attributes = {}, ...children: Child[]): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(tag: Tag, attributes: Attributes = {}, ...children: Child[]): SVGElementTagNameMap[Tag] {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function setChildren(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

export function button(label: Child | Child[], action: () => unknown, attributes: Attributes = {}): HTMLButtonElement {
  const element = html("button", { type: "button", ...attributes }, ...[label].flat());
  element.addEventListener("click", () => {
    if (element.ariaDisabled !== "true") action();
  });
  return element;
}

/** Unlike the attribute disabled, this lets a button keep the keyboard's focus. */
export function setEnabled(element: HTMLButtonElement, enabled: boolean): void {
  element.setAttribute("aria-disabled", String(!enabled));
}

export function form(attributes: Attributes, submit: () => unknown, ...children: Child[]): HTMLFormElement {
  const element = html("form", attributes, ...children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  return element;
}

/** The attributes of a field for code, which a phone must not correct. */
export const verbatim = { class: "code", autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false" };

export function field(label: string, control: HTMLElement): HTMLLabelElement {
  return html("label", { class: "field" }, html("span", {}, label), control);
}

export function checkbox(label: string, changed: () => unknown, checked = false): { input: HTMLInputElement; label: HTMLLabelElement } {
  const input = html("input", { type: "checkbox", checked });
  input.addEventListener("change", () => changed());
  return { input, label: html("label", { class: "option" }, input, label) };
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Returns how many characters of code fit across an element. */
export function columnsIn(element: HTMLElement): number {
  const characterWidth = 8.2, padding = 64;
  return element.clientWidth > 0 ? Math.floor((element.clientWidth - padding) / characterWidth) : 80;
}

export function download(name: string, content: Blob): void {
  const address = URL.createObjectURL(content);
  html("a", { href: address, download: name.slice(name.lastIndexOf("/") + 1) }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}
