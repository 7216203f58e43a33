import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, shows, visit } from "./harness.mjs";

const marked = async (tab) => (await tab.editor.locator(".current-expression").allTextContents()).join("");

test("Check grades the open file, and a failing call is one click from its steps", async (t) => {
  const tab = await visit(t), { page, pane } = tab;
  await tab.press("Check");
  await shows(pane, /Score: 0\/100[^]*Question 7: both \(bonus\)\s+missing/);

  await tab.write("(car 'elsewhere)\n(define (substitute tree old new)\n  (if (pair? tree) tree new))\n(define (mapi f l) (mapi f l))");
  await shows(pane, "Edited since Check");
  await tab.press("Check");
  await shows(pane, /While loading[^]*ran out of time[^]*expected\s+\(5 2 5\)\s+got\s+\(1 2 1\)/);
  await tab.press("Step this call: (substitute '(1 2 1) 1 5)");
  await tab.press("Forward");
  await shows(page.locator("[aria-current=step]"), "(if (pair? '(1 2 1)) '(1 2 1) 5)");
  assert.equal(await marked(tab), "(pair? tree)");

  await tab.view("Assignment");
  await tab.choose("Examples", "All the solutions");
  await tab.press("Check");
  await tab.press("Stop");
  await shows(pane, /Stopped|Score: 100/);
  await tab.press("Check");
  await shows(pane, "Score: 100/100, bonus 10/10");
});

test("a teacher's homework has its sheet as text, its public checks, and no solutions", async (t) => {
  const tab = await visit(t, { site: "homework" }), { page, pane } = tab;
  await shows(pane, /Streams[^]*<script>alert\(1\)<\/script>[^]*a trap, λ & <b>more<\/b>/);
  assert.equal(await pane.locator("script, b, img, a").count(), 0);
  assert.deepEqual(await tab.files(), ["answers.scm", "streams.scm"]);
  await tab.press("Examples");
  assert.doesNotMatch(await page.getByRole("menu").textContent(), /Solutions/);
  await page.keyboard.press("Escape");

  await tab.write("(define (nth stream index) (head stream))");
  await tab.press("Check");
  await shows(pane, "Your teacher has 1 more check");
  await tab.press("Step this call: (nth (count-from 10) 5)");
  await tab.press("Continue");
  await shows(page.locator("[aria-current=step] pre"), /^10$/);
});

test("Check leads to an error's line, to a short call for a wrong process, and back from a scratch file", async (t) => {
  const tab = await visit(t), { page, pane } = tab;
  await tab.write("(define (mapi f l) (if (null? l) '() (cons (f (car l)) (mapi f (cdr l)))))\n(define (reverse2 l) ac)");
  await tab.choose("Examples", "Chapter 1");
  await tab.press("Check");
  await tab.press("Check answers.scm");
  await shows(tab.editor.locator(".cm-lintRange-error"), /^ac$/);
  await pane.getByRole("button", { name: "answers.scm:2" }).click();
  await eventually(async () => assert.equal(await page.evaluate(() => getSelection().toString()), "ac"));
  await tab.press("Step this call: (mapi square (iota 4))");
  await tab.press("Continue");
  await shows(pane, /\(cons 0 \(cons 1[^]*This is the value|This is the value[^]*\(cons 0 \(cons 1/);

  await tab.choose("Examples", "state and the environment model");
  await tab.press("Start");
  await tab.press("Step it with environments");
  await tab.press("Continue");
  await shows(pane, "The program ended here");
  await tab.press("Fit");
  const diagram = page.getByRole("group", { name: "Environment diagram" });
  await eventually(async () => assert.ok(await diagram.evaluate((view) => view.querySelector("svg").getBoundingClientRect().bottom <= view.getBoundingClientRect().bottom)));
});

test("a support file that is out of date is told of, and the user's is kept", async (t) => {
  const tab = await visit(t, { site: "homework" });
  assert.match(await tab.page.title(), /^Streams/);
  await tab.press("streams.scm");
  await tab.write("(define older 1)");
  await tab.page.reload();
  await tab.press("Get the new one");
  await shows(tab.editor, "first-items");
  await tab.press("streams-2.scm");
  await shows(tab.editor, "older");
});

test("stepping", async (t) => {
  const tab = await visit(t), { page, pane } = tab;
  const current = page.locator("[aria-current=step] pre"), slider = page.getByRole("slider", { name: "Step" });
  const toggleBreakpoint = (line) => page.locator(".cm-lineNumbers").getByText(String(line), { exact: true }).click();
  await tab.view("Step");

  await t.test("by substitution, with every move", async () => {
    await tab.write("(define (fact n)\n  (if (= n 1)\n      1\n      (* n (fact (- n 1)))))\n(+ (fact 3) (fact 2))");
    await tab.press("Start");
    await shows(pane, "Step 1 of 23");
    await toggleBreakpoint(4);
    await tab.press("Continue");
    await shows(current, "(+ (* 3 (fact (- 3 1))) (fact 2))");
    assert.equal(await marked(tab), "(- n 1)");
    await toggleBreakpoint(4);
    await tab.press("Out");
    await shows(current, "(+ (* 3 2) (fact 2))");
    assert.equal(await current.locator(".result").textContent(), "2");
    await tab.press("Forward");
    await tab.press("Over");
    await shows(current, "(+ 6 2)");
    await page.keyboard.press("ArrowLeft");
    await shows(current, "(+ 6 (* 2 1))");
    await slider.fill("23");
    await shows(pane, "This is the value");
    await page.getByLabel("Calls only").check();
    await tab.press("Forward");
    await shows(current, "(+ (* 3 (fact 2)) (fact 2))");
  });

  await t.test("an edit makes the steps stale, and assignment leads to environments", async () => {
    await tab.write("(define (make-tally total)\n  (lambda (amount)\n    (set! total (+ total amount))\n    (display total)))\n(define apples (make-tally 1))\n(apples 3)");
    await tab.press("Start again");
    await shows(pane, "the substitution model cannot go on");
    await tab.press("Step it with environments");
    await shows(pane, "Calls in progress: 0");
  });

  await t.test("a step shows what it changed, and going back undoes it", async () => {
    await toggleBreakpoint(3);
    await tab.press("Continue");
    await shows(pane, "Stopped at a breakpoint");
    assert.equal(await marked(tab), "(set! total (+ total amount))");
    await tab.press("Over");
    await shows(pane, "total in E1 was 1, and is now 4");
    assert.equal(await pane.locator(".changed-row").count(), 1);
    await tab.press("Out");
    await shows(page.getByRole("log", { name: "Output so far" }), "4");
    await tab.press("Rewind");
    await eventually(async () => assert.match(await pane.locator("svg.diagram").textContent(), /total: 1/));
    assert.equal(await page.getByRole("log", { name: "Output so far" }).count(), 0);
    await toggleBreakpoint(3);
  });

  await t.test("the current frame stays in view, and older frames stay put", async () => {
    await tab.write("(define (count n) (if (= n 0) 0 (+ 1 (count (- n 1)))))\n(count 12)");
    await tab.press("Start again");
    await shows(pane, "(count 12) is next");
    const places = new Map();
    for (let step = 2; step < 90; step += 7) {
      await slider.fill(String(step));
      await shows(pane, `Step ${step} of`);
      const view = await page.getByRole("group", { name: "Environment diagram" }).boundingBox(), box = await pane.locator("rect.current").boundingBox();
      assert.ok(box.x >= view.x && box.y >= view.y && box.x + box.width <= view.x + view.width && box.y + box.height <= view.y + view.height, `step ${step}`);
      for (const [name, place] of await pane.locator("[data-frame]").evaluateAll((all) => all.map((rect) => [rect.dataset.frame, `${rect.x.baseVal.value} ${rect.y.baseVal.value}`]))) {
        assert.equal(place, places.get(name) ?? place, `${name} at step ${step}`);
        places.set(name, place);
      }
    }
    assert.ok(places.size > 10);
  });

  await t.test("a program that reads is answered, and one that never ends is paused by Stop", async () => {
    await tab.write("(define step (read))\n(let loop ((i 0)) (loop (+ i step)))");
    await tab.press("Start again");
    await pane.getByLabel("Input for the program").fill("2");
    await page.keyboard.press("Enter");
    await shows(pane, "Step 1 of 20001 so far");
    await tab.press("Continue");
    await tab.press("Stop");
    await shows(pane, "Paused.");
  });
});
