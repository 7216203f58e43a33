// Prints the figures of docs/workbench.md, and asserts nothing about them. Run it on an idle machine, with:
// go test ./cmd/workbench -run '^$' -bench Page
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { visit } from "./harness.mjs";

const rounds = 9;

const endless = {
  "a loop": "(let loop () (loop))",
  "printing": "(let loop ((i 0)) (display i) (newline) (loop (+ i 1)))",
  "one endless line": "(let loop () (display 'again) (loop))",
  "drawing": "(let loop () (draw '(1 2 3)) (loop))",
  "huge numbers": "(define big (expt 7 700000)) (let loop () (number->string (* big big)) (loop))",
  "garbage": "(let loop () (iota 1000) (loop))",
  "garbage, with 107 MiB held": "(define held (iota 3500000)) (let loop () (iota 1000) (loop))",
  "deep recursions": "(define (down n) (if (= n 0) 0 (+ 1 (down (- n 1))))) (let loop () (down 900000) (loop))",
};

/** Presses a button in the page, and returns the milliseconds until the REPL is ready again. */
function timeOf(page, label) {
  return page.evaluate((wanted) => new Promise((resolve) => {
    const state = document.querySelector(".console .state"), start = performance.now();
    new MutationObserver(() => state.textContent === "Ready" && resolve(performance.now() - start)).observe(state, { childList: true });
    [...document.querySelectorAll("header button")].find((button) => button.textContent === wanted).click();
  }), label);
}

function print(what, times) {
  times.sort((a, b) => a - b);
  console.log(`${what}: median ${times[times.length >> 1].toFixed(0)} ms, longest ${times.at(-1).toFixed(0)} ms`);
}

test("measurements", async (t) => {
  const tab = await visit(t), { page } = tab;
  await tab.view("Work");
  for (const benchmark of ["programs/fib", "symbolic/metacircular", "symbolic/query"]) {
    await tab.write(await readFile(new URL(`../../../../tests/bench/${benchmark}.scm`, import.meta.url), "utf8"));
    const runs = [];
    while (runs.length < rounds) runs.push(await timeOf(page, "Run"));
    print(`Run of ${benchmark}`, runs);
  }
  for (const [what, program] of Object.entries(endless)) {
    await tab.write(program);
    const stops = [];
    while (stops.length < rounds) {
      await tab.press("Run");
      await page.waitForTimeout(500 + 230 * stops.length);
      stops.push(await timeOf(page, "Stop"));
    }
    print(`Stop of ${what}`, stops);
  }
});
