import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, shows, visit } from "./harness.mjs";

test("one can type, and press Run, before the WebAssembly has arrived", async (t) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const tab = await visit(t, { waits: false, prepare: ({ hosted }) => (hosted.beforeServing = (name) => name.endsWith(".wasm") && held) });
  await shows(tab.pane, "Two ways to reverse");
  await shows(tab.editor, "Question 1");
  await tab.write("");
  await tab.page.keyboard.type("(+ 1\n2)");
  await tab.press("Run");
  await shows(tab.state, "Loading");
  release();
  await shows(tab.output, /^3$/m);
});

test("a failed download is told of, and can be tried again", async (t) => {
  const refuse = (name) => assert.ok(!name.endsWith(".wasm"));
  const tab = await visit(t, { waits: false, prepare: ({ hosted }) => (hosted.beforeServing = refuse) });
  await shows(tab.notices, "could not be loaded (the site answered 404");
  tab.hosted.beforeServing = () => undefined;
  await tab.press("Try again");
  await tab.run("(* 6 7)");
  await shows(tab.output, "42");
});

test("the editor", async (t) => {
  const tab = await visit(t), { page, editor } = tab, { keyboard } = page;

  await t.test("indents as one types, and on request", async () => {
    await tab.write("");
    await keyboard.type("(define (f x)\n(if (null? x)\n\"a\n b\"\n(car x)))");
    const indented = '(define (f x)\n  (if (null? x)\n      "a\n b"\n      (car x)))';
    assert.equal(await tab.text(), indented);
    await tab.write('(define (f x)\n(if (null? x)\n\t"a\n b"\n            (car x)))');
    await keyboard.press("ControlOrMeta+i");
    assert.equal(await tab.text(), indented);
  });

  await t.test("matches parentheses, but not those in strings and characters", async () => {
    await tab.write('"😀" (list #\\( ")" (a))');
    await eventually(async () => assert.equal((await editor.locator(".matched-list").allTextContents()).join(""), '(list #\\( ")" (a))'));
  });

  await t.test("takes any depth of parentheses", async () => {
    await tab.write("(".repeat(20_000) + ")".repeat(20_000));
    await editor.locator(".matched-bracket").last().waitFor();
  });

  await t.test("marks an unbalanced parenthesis, and where its partner belongs", async () => {
    await tab.write("(define (f x)\n  (+ x 1)\n\n(define y 2)");
    await editor.locator(".cm-lintRange-error").hover();
    await shows(page.locator(".cm-tooltip-lint"), "unclosed parenthesis");
    await editor.locator(".cm-line").nth(1).locator(".cm-lintRange-info").waitFor();
    await tab.write("(define y 2)");
    await editor.locator(".cm-lintRange").waitFor({ state: "detached" });
  });

  await t.test("completes standard names and the file's own", async () => {
    await tab.write(";; Counts the spokes.\n(define (string-spokes wheel) 0)\n");
    await keyboard.type("(string-sp");
    await shows(page.locator(".cm-completionInfo"), "Counts the spokes.");
    await shows(page.getByRole("listbox"), "string-split");
    await keyboard.press("Tab");
    await shows(editor, /\(string-spokes$/);
  });

  await t.test("gives help on hover", async () => {
    await tab.write("(define vector-map-user 1)\nassq");
    await editor.locator(".cm-line").nth(1).hover({ position: { x: 20, y: 8 } });
    await shows(page.locator(".cm-tooltip-hover"), "(assq ");
  });

  await t.test("underlines an error with its hint, and a call leads to its line in another file", async () => {
    await tab.press("New file");
    await page.getByLabel("Name").fill("area");
    await tab.press("Create");
    await tab.write('"λ😀"\n(define (area radius)\n  (* 3.14 raduis))');
    await tab.press("answers.scm");
    await tab.run('(load "area.scm")\n(display (area 2))');
    await shows(tab.output, "did you mean radius?");
    await tab.output.getByRole("button", { name: /in area.* area.scm:3/ }).click();
    assert.equal(await page.evaluate(() => getSelection().toString()), "raduis");
    await editor.locator(".cm-lintRange-error", { hasText: "raduis" }).hover();
    await shows(page.locator(".cm-tooltip-lint"), /unbound variable: raduis\s+hint: did you mean radius/);
  });
});
