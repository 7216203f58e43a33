// What the tests share: a plain web host, Chromium, and a user's ways of doing things.
// The Go tests build the sites, and name them and the browser in the environment.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

/** How long to wait for anything. It is generous, since no test is about speed. */
const patienceMs = Number(process.env.WORKBENCH_PATIENCE_MS ?? 90_000);

const browser = await chromium.launch({
  executablePath: process.env.WORKBENCH_CHROMIUM,
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
});
after(() => browser.close());

/** Serves a site under a path, with no special headers and not even the type of WebAssembly. */
async function host(t, site) {
  const path = "/courses/cs%20101/";
  const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
  const hosted = { site, isDown: false, beforeServing: async () => undefined, altered: (name, data) => data };
  const server = createServer(async (request, response) => {
    const name = request.url.slice(path.length) || "index.html";
    if (hosted.isDown) return request.socket.destroy();
    try {
      await hosted.beforeServing(name);
      const data = await readFile(join(process.env.WORKBENCH_SITES, hosted.site, name));
      response.writeHead(200, { "Content-Type": types[extname(name)] ?? "application/octet-stream" }).end(hosted.altered(name, data));
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  t.after(() => server.close().closeAllConnections());
  return Object.assign(hosted, { address: `http://127.0.0.1:${server.address().port}${path}` });
}

/** Waits until a check stops throwing. */
export async function eventually(check) {
  for (const deadline = Date.now() + patienceMs; ; await sleep(40)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** Waits until an element's text has a string in it, or matches a pattern. */
export function shows(locator, wanted) {
  return eventually(async () => {
    const text = await locator.innerText();
    assert.ok(typeof wanted === "string" ? text.includes(wanted) : wanted.test(text), `expected ${wanted} in: ${text.slice(-2000)}`);
  });
}

/** One tab, as its user sees it. */
class Tab {
  constructor(page, hosted) {
    Object.assign(this, { page, hosted });
    this.editor = page.getByRole("textbox", { name: "Program", exact: true });
    this.repl = page.getByRole("textbox", { name: "REPL", exact: true });
    this.output = page.getByRole("log", { name: "Output", exact: true });
    this.state = page.locator(".console .state");
    this.pane = page.locator(".pane:visible");
    this.notices = page.locator(".notices");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  press(name) {
    return this.button(name).click();
  }

  view(name) {
    return this.page.getByRole("tab", { name }).click();
  }

  async choose(menu, item) {
    await this.press(menu);
    await this.page.getByRole("menuitem", { name: item }).click();
  }

  files() {
    return this.page.getByRole("navigation", { name: "Files" }).getByRole("button").allTextContents();
  }

  /** Returns the lines that the editor has drawn, which for a short file are all of them. */
  async text() {
    return (await this.editor.locator(".cm-line").allTextContents()).join("\n");
  }

  async write(text) {
    await this.editor.focus();
    await this.page.keyboard.press("ControlOrMeta+a");
    await (text === "" ? this.page.keyboard.press("Delete") : this.page.keyboard.insertText(text));
  }

  async run(text) {
    await this.write(text);
    await this.press("Run");
  }

  async enter(text) {
    await this.repl.focus();
    await this.page.keyboard.insertText(text);
    await this.page.keyboard.press("Enter");
  }

  isReady() {
    return eventually(async () => assert.match(await this.state.textContent(), /Ready|Edited/));
  }

  /** Returns the name and the bytes of what an action downloads. */
  async downloaded(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return { name: download.suggestedFilename(), data: await readFile(await download.path()) };
  }

  /** Opens another tab of the same browser. */
  async another(address = this.hosted.address) {
    const tab = new Tab(await this.page.context().newPage(), this.hosted);
    await tab.page.goto(address);
    return tab;
  }
}

/**
 * Opens a site in a browser that has never seen it. The test fails if the page throws, or asks another host for anything.
 * Prepare may set the tab up before the visit.
 */
export async function visit(t, { site = "assignment", prepare, waits = true, ...options } = {}) {
  const hosted = await host(t, site);
  const context = await browser.newContext({ viewport: { width: 1366, height: 800 }, serviceWorkers: "block", ...options });
  context.setDefaultTimeout(patienceMs);
  const faults = [];
  context.on("weberror", (fault) => /from the test/.test(fault.error().message) || faults.push(fault.error().stack));
  context.on("console", (message) => /Content Security Policy|CodeMirror/.test(message.text()) && faults.push(message.text()));
  context.on("request", (request) => /^http/.test(request.url()) && !request.url().startsWith(hosted.address) && faults.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  const tab = new Tab(await context.newPage(), hosted);
  await prepare?.(tab);
  await tab.page.goto(hosted.address);
  if (waits) await tab.isReady();
  return tab;
}
