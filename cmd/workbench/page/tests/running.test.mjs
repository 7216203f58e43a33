import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, shows, visit } from "./harness.mjs";

test("running", async (t) => {
  const tab = await visit(t), { page, output } = tab;
  await tab.view("Work");

  await t.test("the REPL sees the definitions, waits for a whole entry, and remembers it", async () => {
    await tab.run("(define (twice x) (* 2 x))");
    await tab.enter("(twice");
    await page.keyboard.type("21)\n");
    await shows(output, "$1 = 42");
    await page.reload();
    await tab.repl.press("ArrowUp");
    await shows(tab.repl, /\(twice\s+21\)/);
    await tab.repl.press("ArrowDown");
  });

  await t.test("output stays text", async () => {
    await tab.run('(display "<img src=x onerror=alert(1)>") (draw "</text><script>alert(1)</script>") (error "<b>bold</b>")');
    await shows(output, /<img src=x onerror=alert\(1\)>[^]*error: <b>bold<\/b>/);
    assert.equal(await output.locator("b, script, img[src=x]").count(), 0);
  });

  await t.test("pictures appear in order, and can be saved", async () => {
    await tab.run("(display 'before) (draw '(1 2)) (wythoff-show 8) (import (pontoon pictures)) (paint wave) (paint wave \"wave.png\")");
    await shows(output, /before[^]*The program wrote wave.png/);
    await eventually(async () => assert.deepEqual(await output.getByRole("img").evaluateAll((images) => images.map((image) => image.naturalWidth > 0)), [true, true, true]));
    assert.match((await tab.downloaded(() => tab.button("Save as SVG").first().click())).data.toString(), /^<svg[^]*Box-and-pointer/);
    for (const save of [tab.button("Save as PNG").last(), tab.button("Download")]) {
      assert.equal((await tab.downloaded(() => save.click())).data.toString("latin1", 1, 4), "PNG");
    }
  });

  await t.test("a picture that would hold up the page is only offered for saving", async () => {
    await tab.run(`(import (pontoon pictures))
      (define (tiled p n) (if (= n 0) p (let ((part (tiled p (- n 1)))) (below (beside part part) (beside part part)))))
      (paint (tiled einstein 6))`);
    await shows(output, /too many parts to show here.\s+Save as SVG/);
  });

  await t.test("read waits for the user", async () => {
    await tab.run('(display "Number? ") (* 2 (read)) (eof-object? (read))');
    await page.getByRole("textbox", { name: "Input for the program" }).fill("21");
    await page.keyboard.press("Enter");
    await shows(output, /Number\? 21\s+42/);
    await tab.press("End input");
    await shows(output, "#t");
  });

  await t.test("Hit and Stand answer interactive-strategy under the student's own game", async () => {
    await tab.run(`(define (my-turn hand) (if (interactive-strategy hand 8) (my-turn (hand-add-card hand 4)) (list 'ended (hand-total hand))))
      (my-turn (make-new-hand 6))`);
    await tab.press("Hit");
    await shows(output, "Your Total: 10");
    await tab.press("Stand");
    await shows(output, "(ended 10)");
  });

  for (const [what, endless] of Object.entries({
    "a loop": "(let loop () (loop))",
    "printing": "(let loop ((i 0)) (display i) (newline) (loop (+ i 1)))",
    "one endless line": "(let loop () (display 'again) (loop))",
    "drawing": "(let loop () (draw '(1 2)) (loop))",
    "a question": "(read)",
  })) {
    await t.test(`Stop ends ${what}, and keeps the definitions`, async () => {
      await tab.run(`(define kept "${what}") (display 'started) (newline) ${endless}`);
      await shows(output, /^(a loop|a question)$/.test(what) ? "started" : "Earlier output is no longer kept");
      await tab.press("Stop");
      await tab.enter("kept");
      await shows(output, new RegExp(`Stopped\\.[^]*\\$1 = "${what}"`));
      assert.ok((await output.textContent()).length < 1_500_000);
    });
  }

  for (const [runaway, message] of [
    ["(define (deeper n) (+ 1 (deeper n))) (deeper 0)", "recursion too deep"],
    ["(let loop ((all '())) (loop (cons (make-vector 100 0) all)))", "memory limit exceeded"],
    ['(let loop ((text "ab")) (loop (string-append text text)))', "memory limit exceeded"],
    ["(define-syntax more (syntax-rules () ((_ x) (list (more x))))) (more 1)", "nested"],
  ]) {
    await t.test(`a limit ends ${runaway}`, async () => {
      await tab.run(`(define kept 'still-here) ${runaway}`);
      await shows(output, new RegExp(`error: .*${message}`));
      await tab.enter("kept");
      await shows(output, "$1 = still-here");
    });
  }
});

test("a worker that crashes or sticks is replaced, and the files stay", async (t) => {
  const tab = await visit(t), { page, output } = tab;
  await tab.run("(display 'first) (read)");
  await shows(tab.state, "Waiting for input");
  await page.workers()[0].evaluate(() => void setTimeout(() => {
    throw new Error("a fault from the test");
  }));
  await shows(output, /Pontoon crashed .*a fault from the test.*has been restarted/);
  await eventually(() => assert.equal(page.workers().length, 0));

  await tab.press("Run");
  await shows(tab.state, "Waiting for input");
  await page.workers()[0].evaluate(() => void (self.onmessage = null));
  await tab.press("Stop");
  await shows(output, "did not answer Stop, and has been restarted");
  await tab.enter("(+ 1 2)");
  await shows(output, "$1 = 3");
  assert.equal(await tab.text(), "(display 'first) (read)");
});

test("every example runs", async (t) => {
  const tab = await visit(t);
  await tab.press("Examples");
  const titles = await tab.page.getByRole("menuitem").allTextContents();
  await tab.page.keyboard.press("Escape");
  for (const part of [1, 2, 3, 4, 5].map((n) => `Chapter ${n}`).concat([1, 2, 3, 4, 5, 6, 7].map((n) => `Question ${n}`))) {
    assert.ok(titles.some((title) => title.startsWith(part)), part);
  }
  for (const title of titles) {
    await tab.choose("Examples", title);
    await tab.press("Run");
    await tab.enter(`(string-append "ran " "${title}")`);
    await shows(tab.output, `"ran ${title}"`);
    assert.deepEqual(await tab.output.locator(".report").allTextContents(), [], title);
  }
});
