// Draws a sheet. Its tokens become elements one by one, so any HTML in it is shown as text.
import { lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { html, type Child } from "../dom";

export function markdownView(text: string): HTMLElement {
  return html("article", { class: "sheet" }, ...viewsOf(lexer(text)));
}

function viewsOf(tokens: Token[] = []): Child[] {
  return tokens.flatMap((token) => viewOf(token as MarkedToken));
}

function viewOf(token: MarkedToken): Child | Child[] {
  switch (token.type) {
    case "space":
    case "def":
      return null;
    case "heading":
      // The page has the only heading of the first level.
      return html((["h2", "h3", "h4", "h5"] as const)[token.depth - 1] ?? "h6", {}, ...viewsOf(token.tokens));
    case "paragraph":
      return html("p", {}, ...viewsOf(token.tokens));
    case "blockquote":
    case "strong":
    case "em":
    case "del":
      return html(token.type, {}, ...viewsOf(token.tokens));
    case "br":
    case "hr":
      return html(token.type);
    case "code":
      return html("pre", { tabindex: 0 }, token.text);
    case "codespan":
      return html("code", {}, token.text);
    case "list":
      return html(token.ordered ? "ol" : "ul", { start: token.ordered && token.start }, ...viewsOf(token.items));
    case "list_item":
      return html("li", {}, ...viewsOf(token.tokens));
    case "table":
      return tableView(token);
    case "link":
      return linkView(token.href, viewsOf(token.tokens));
    case "image":
      return linkView(token.href, [`[Image: ${token.text}]`]);
    case "text":
      return token.tokens ? viewsOf(token.tokens) : withCharacters(token.text);
    case "escape":
      return token.text;
    default:
      return token.raw;
  }
}

/** Replaces references such as &lambda; with their characters. */
function withCharacters(text: string): string {
  return text.replace(/&#?\w+;/g, (reference) => new DOMParser().parseFromString(reference, "text/html").documentElement.textContent || " ");
}

/** Only a link to the web or to a mailbox is one. Others could run a script, or name a file that is not on the site. */
function linkView(address: string, content: Child[]): Child | Child[] {
  return /^(https?:\/\/|mailto:)/i.test(address) ? html("a", { href: address, target: "_blank", rel: "noopener noreferrer" }, ...content) : content;
}

function tableView({ header, rows }: Tokens.Table): HTMLElement {
  const row = (cells: Tokens.TableCell[]) => html("tr", {}, ...cells.map((cell) =>
    html(cell.header && cell.text !== "" ? "th" : "td", { style: cell.align !== null && `text-align: ${cell.align}` }, ...viewsOf(cell.tokens))));
  return html("div", { class: "table", tabindex: 0 }, html("table", {}, html("thead", {}, row(header)), html("tbody", {}, ...rows.map(row))));
}
