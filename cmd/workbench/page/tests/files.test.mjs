import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { eventually, shows, visit } from "./harness.mjs";

const key = (name) => `pontoon /courses/cs%20101/ ${name}`;
const linkTo = (tab, json) => `${tab.hosted.address}#program=1.${deflateSync(JSON.stringify(json)).toString("base64url")}`;
const hasText = (tab, text) => eventually(async () => assert.equal(await tab.text(), text));
const hasFiles = (tab, ...names) => eventually(async () => assert.deepEqual(await tab.files(), names));

test("files are saved as one types, and can be renamed, deleted and brought back", async (t) => {
  const tab = await visit(t), { page } = tab;
  await tab.write("(define mine 1)");
  await page.reload();
  await hasText(tab, "(define mine 1)");

  const name = "<img src=x onerror=alert(1)>.scm";
  await tab.choose("File", "Rename");
  await page.getByLabel("Name", { exact: true }).fill("../up");
  await tab.press("Rename");
  await shows(page.getByRole("dialog"), "must be a name itself");
  await page.getByLabel("Name", { exact: true }).fill(`${name}.scm`);
  await tab.press("Rename");
  await page.reload();
  await hasFiles(tab, name);

  await tab.choose("File", "Delete");
  await tab.press("Delete");
  await hasFiles(tab, "program.scm");
  await tab.press("Undo");
  await hasText(tab, "(define mine 1)");
});

test("tabs that do not fit are listed, and an unedited example closes at once", async (t) => {
  const tab = await visit(t), list = tab.page.getByRole("combobox", { name: "All files" });
  for (const example of ["Chapter 1", "Chapter 3: streams", "Chapter 3: state", "Chapter 5"]) await tab.choose("Examples", example);
  await list.selectOption("1-processes.scm");
  await shows(tab.editor, "Chapter 1");
  await tab.choose("File", "Delete");
  await hasFiles(tab, "answers.scm", "3-streams.scm", "3-state.scm", "5-machine.scm");
});

// These records and this link must open in every later release.
test("version 1 of the stored files and of links opens, and a later version is left alone", async (t) => {
  const stored = {
    [key("file old.scm")]: '{"version":1,"text":"(define old \\"λ\\")","created":5}',
    [key("file future.scm")]: '{"version":99,"body":"from a later release"}',
    [key("homeworks")]: '{"version":1,"values":["The Scheme assignment"]}',
    [key("history")]: '{"version":1,"values":["(earlier entry)"]}',
  };
  const tab = await visit(t, { prepare: ({ page }) => page.addInitScript((records) => Object.assign(localStorage, records), stored) });
  await hasFiles(tab, "old.scm");
  await hasText(tab, '(define old "λ")');
  await tab.repl.press("ArrowUp");
  await shows(tab.repl, "(earlier entry)");
  await shows(tab.notices, "future.scm was saved by a newer workbench");

  await tab.page.goto(`${tab.hosted.address}#program=1.eJyrVkrLzEktVrKKrlbKS8xNVbJSSistKS1K1StOzlXSUSpJrShRslLSSMksLshJrFRQz8nMy05N0VSqja0FAGsTFGE`);
  await hasText(tab, "(display 'linked)");
  await hasFiles(tab, "old.scm", "future-2.scm");
  assert.equal(await tab.page.evaluate((name) => localStorage[name], key("file future.scm")), stored[key("file future.scm")]);
});

test("two tabs follow each other, and neither loses its text in a clash", async (t) => {
  const first = await visit(t), second = await first.another();
  await first.write("(from first)");
  await hasText(second, "(from first)");
  await second.choose("Examples", "streams");
  await second.write("(from second)");
  await hasFiles(first, "answers.scm", "3-streams.scm");
  await hasText(first, "(from first)");

  // A tab hears nothing of its own writes, so this is as if it had missed another's.
  await first.page.evaluate((name) => (localStorage[name] = '{"version":1,"text":"(unheard)","created":1}'), key("file answers.scm"));
  await first.write("(typed meanwhile)");
  await shows(first.notices, "kept as answers-2.scm");
  await second.press("answers-2.scm");
  await hasText(second, "(unheard)");
  await second.press("answers.scm");
  await hasText(second, "(typed meanwhile)");
});

test("full storage is told of, and saving resumes", async (t) => {
  const tab = await visit(t);
  await tab.page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size > 0; ) {
      try {
        localStorage[`filler ${count++}`] = "x".repeat(size);
      } catch {
        size >>= 1;
      }
    }
  });
  const long = ";".repeat(4000);
  await tab.write(long);
  await shows(tab.page.getByRole("alert"), "could not save answers.scm");
  assert.equal((await tab.downloaded(() => tab.press("Download"))).data.toString(), long);
  await tab.page.evaluate(() => localStorage.removeItem("filler 0"));
  await tab.write(`${long};`);
  await shows(tab.page.locator(".saved"), "Saved");
});

test("with storage forbidden, the page says so and still runs", async (t) => {
  const forbid = () => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("denied", "SecurityError"); } });
  const tab = await visit(t, { prepare: ({ page }) => page.addInitScript(forbid) });
  await shows(tab.page.getByRole("alert"), "could not save answers.scm");
  await tab.run("(* 6 7)");
  await shows(tab.output, "42");
});

test("files open as people save them, replace nothing, and download as UTF-8", async (t) => {
  const tab = await visit(t);
  const file = (name, buffer) => ({ name, buffer, mimeType: "application/octet-stream" });
  await tab.page.locator("input[type=file]").setInputFiles([
    file("answers.scm", Buffer.from('\ufeff(display "é")\r\n1', "utf16le")),
    file("essay.scm", Buffer.from("%PDF-1.7")),
    file("photo.png", Buffer.from([0x89, 0x50, 0, 0])),
    file("huge.scm", Buffer.alloc(2 << 20, " ")),
  ]);
  await shows(tab.notices, /essay.scm is a PDF.*photo.png .*not plain text.*huge.scm .*1 MiB.\s+You have another answers.scm, so this one is answers-2.scm/);
  await hasFiles(tab, "answers.scm", "answers-2.scm");
  const { name, data } = await tab.downloaded(() => tab.choose("File", "Download"));
  assert.deepEqual([name, data.toString()], ["answers-2.scm", '(display "é")\n1']);
});

test("a link carries a program, runs nothing and overwrites nothing", async (t) => {
  const tab = await visit(t);
  await tab.write('(display "shared λ")');
  await tab.choose("File", "Share a link");
  const link = await tab.page.getByRole("textbox", { name: "Link" }).inputValue();
  await tab.press("Close");
  await tab.write("(my later work)");

  const other = await tab.another(link);
  await hasText(other, '(display "shared λ")');
  await other.enter("'first");
  await shows(other.output, "$1 = first");
  assert.doesNotMatch(await other.output.textContent(), /shared/);
  await other.page.reload();
  await hasFiles(other, "answers.scm", "answers-2.scm");
  await hasText(tab, "(my later work)");

  for (const [bad, message] of [
    [link.slice(0, -6), "damaged"],
    [link.replace("=1.", "=2."), "newer workbench"],
    [linkTo(tab, { files: [null] }), "damaged"],
    [linkTo(tab, { files: [{ name: "big.scm", text: " ".repeat(5 << 20) }] }), "more than 1 MiB"],
    [linkTo(tab, { files: [{ name: "../up.scm", text: "" }] }), "damaged"],
  ]) {
    await other.page.goto(bad);
    await shows(other.page.getByRole("alert"), message);
  }
  await hasFiles(other, "answers.scm", "answers-2.scm");
});

test("a link's program loads the link's files, and opening it again adds nothing", async (t) => {
  const tab = await visit(t);
  await tab.write("(define whose 'mine)");
  const files = [{ name: "main.scm", text: '(load "answers.scm") whose' }, { name: "answers.scm", text: "(define whose 'theirs)" }];
  await tab.page.goto(linkTo(tab, { files }));
  await hasFiles(tab, "answers.scm", "link/main.scm", "link/answers.scm");
  await tab.press("Run");
  await shows(tab.output, "theirs");

  for (const again of [files, files.slice(1), files.slice(1)]) {
    await tab.press("answers.scm");
    await tab.page.goto(linkTo(tab, { files: again }));
    await hasText(tab, again[0].text);
  }
  await hasFiles(tab, "answers.scm", "link/main.scm", "link/answers.scm", "answers-2.scm");
});

test("a release that is half uploaded is not kept", async (t) => {
  const tab = await visit(t, { serviceWorkers: "allow" }), { page, hosted } = tab;
  await eventually(async () => assert.ok(await page.evaluate(() => navigator.serviceWorker.controller !== null)));
  Object.assign(hosted, { site: "no-solutions", altered: (name, data) => (name.endsWith(".wasm") ? data.subarray(0, 1000) : data) });
  const fate = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    return new Promise((resolve) => (installing.onstatechange = () => resolve(installing.state)));
  });
  assert.equal(fate, "redundant");

  hosted.altered = (name, data) => data;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await shows(tab.notices, "new release");
});

test("the site works offline after one visit, and a new release reaches it", async (t) => {
  const tab = await visit(t, { serviceWorkers: "allow" }), { page, hosted } = tab;
  await eventually(async () => assert.ok(await page.evaluate(() => navigator.serviceWorker.controller !== null)));
  hosted.isDown = true;
  await page.reload();
  await tab.run("(import (assignment)) (reverse2 '(1 2 3))");
  await shows(tab.output, "(3 2 1)");

  Object.assign(hosted, { isDown: false, site: "no-solutions" });
  await eventually(async () => {
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    assert.match(await tab.notices.textContent(), /new release/);
  });
  hosted.isDown = true;
  await Promise.all([page.waitForEvent("load"), tab.press("Reload")]);
  await tab.press("Run");
  await shows(tab.output, "holds the solutions, and cannot be used here");
  assert.equal((await page.evaluate(() => caches.keys())).length, 1);

  Object.assign(hosted, { isDown: false, site: "assignment" });
  await page.reload();
  await tab.press("Run");
  await shows(tab.output, "(3 2 1)");
});
