// Goes through every view in a lifelike state, for the accessibility check and for screenshots.
import { shows } from "./harness.mjs";

const answers = `;;; Question 1: reverse a list by a recursive process, and by an iterative one.

(define (reverse1 l)
  (if (null? l)
      '()
      (append (reverse1 (cdr l)) (list (car l)))))

(define (reverse2 l)
  (define (loop rest done)
    (if (null? rest)
        done
        (loop (cdr rest) (cons (car rest) done))))
  (loop l '()))

;;; Question 2: map, as an iterative process.

(define (mapi proc l)
  (define (loop rest done)
    (if (null? rest)
        done
        (loop (cdr rest) (cons (proc (car rest)) done))))
  (loop l '()))
`;

/** Calls look with the name of each scene, once that is on the screen. */
export async function tour(tab, look) {
  const { page, pane } = tab;
  await look("sheet");

  await tab.write(answers);
  await tab.press("Check");
  await shows(pane, "Score: 20/100");
  await look("results");

  await page.getByRole("button", { name: "Step this call" }).first().click();
  await shows(pane, "Step 1 of");
  for (let step = 0; step < 6; step++) await tab.press("Forward");
  await shows(pane, "Step 7 of");
  await look("substitution");

  await tab.view("Work");
  await tab.press("Run");
  await tab.enter("(draw (reverse2 '(1 (2 3) 4)))");
  await tab.enter("(reverse1 '(1 2 . 3))");
  await shows(tab.output, "error:");
  await look("work");

  await tab.enter("(import (only (assignment) twenty-one stop-at)) (with-deck '(6 8 4 7 10) (lambda () (twenty-one hit? (stop-at 16))))");
  await tab.button("Hit").waitFor();
  await look("question");
  await tab.press("Stop");

  await tab.press("Examples");
  await look("menu");
  await page.getByRole("menuitem", { name: "the picture language" }).click();
  await tab.press("Run");
  await tab.output.getByRole("img").waitFor();
  await look("picture");

  await tab.choose("Examples", "state and the environment model");
  await tab.view("Step");
  await page.getByLabel("Expression to step").fill("");
  await page.getByRole("radio", { name: "Environment" }).check();
  await shows(pane, "Calls in progress");
  await page.getByRole("slider", { name: "Step" }).fill("23");
  await shows(pane, "Step 23 of");
  await look("environment");

  await tab.view("Twenty-one");
  await shows(pane, "42.46%");
  await tab.press("Deal");
  await shows(pane, "the house shows");
  await tab.press("Hit");
  await tab.press("Stand");
  await shows(pane, /You win|house wins|tie goes/);
  await look("twenty-one");
  await page.getByLabel("Chart of").selectOption("best");
  await pane.getByRole("table").scrollIntoViewIfNeeded();
  await look("odds");

  await tab.view("Wythoff");
  await shows(pane, "The first player wins");
  await look("wythoff");
  await page.getByLabel("Board size").fill("21");
  await page.getByLabel("Show the colours").uncheck();
  await tab.press("Solver moves first");
  await shows(pane, "Your move");
  await look("wythoff-in-play");

  await tab.view("Puzzles");
  await shows(pane, "As a list");
  await look("puzzles");

  await tab.press("Help");
  await look("help");
}
