import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, shows, visit } from "./harness.mjs";

test("twenty-one is played against the student's own strategy, on a site with no solutions", async (t) => {
  const tab = await visit(t, { site: "no-solutions" }), { page, pane } = tab;
  await tab.write("(define (reckless hand card) #t)\n(define (timid hand card) (< (hand-total hand) card))\n(car 0)");
  await tab.view("Twenty-one");
  await shows(pane, /Player 1 wins\s+42.46%[^]*best response wins\s+45.26%/);
  const choose = async (seat, code) => {
    await page.getByLabel(seat, { exact: true }).selectOption("code");
    await page.getByLabel(`${seat}, in Scheme`).fill(code);
    await page.keyboard.press("Enter");
  };

  await choose("The house", "reckles");
  await shows(pane, /did you mean reckless\?[^]*warning: car: expected a pair/);
  await choose("The house", "reckless");
  await shows(pane, /best response wins\s+100.00%/);
  await tab.press("Deal");
  await tab.press("Stand");
  await shows(pane, /The house busts with \d+. You win.[^]*You 1, house 0/);
  const hand = page.getByRole("group", { name: "House hand" });
  const cards = await hand.getByRole("img").evaluateAll((all) => all.map((card) => Number(card.ariaLabel.slice("Card ".length))));
  assert.equal(await hand.locator("strong").textContent(), String(cards.reduce((sum, card) => sum + card)));

  await tab.press("Deal");
  await shows(pane, "the house shows");
  await eventually(async () => {
    await page.keyboard.press((await tab.button("Hit").isEnabled()) ? "Enter" : "Shift");
    assert.match(await pane.innerText(), /You bust[^]*You 1, house 1/);
  });

  await choose("Player 1", "timid");
  await eventually(async () => assert.equal(await pane.getByRole("row").nth(4).textContent(), "4SSSSHHHHHH"));
});

test("Wythoff", async (t) => {
  const tab = await visit(t), { page, pane } = tab;
  const square = (row, column) => page.getByRole("gridcell", { name: new RegExp(`^Row ${row}, column ${column}(,|$)`) });
  const blue = () => pane.locator("[role=gridcell][aria-label*=blue]").evaluateAll((all) => all.map((cell) => cell.ariaLabel.match(/\d+/g).join()));
  await tab.view("Wythoff");
  await shows(pane, "The first player wins, by moving to (3, 0) or (6, 5)");
  assert.deepEqual(await blue(), ["0,3", "2,4", "3,0", "4,2", "5,6", "6,5", "7,7"]);

  await tab.press("I move first");
  await square(2, 4).click();
  await shows(pane, "cannot move from (1, 0) to (2, 4)");
  await square(6, 5).click();
  await shows(pane, "The solver moved to (6, 6)");
  for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await shows(pane, "You win");

  await tab.press("New game");
  await square(7, 2).click();
  await page.getByLabel("Show the colours").uncheck();
  await eventually(async () => assert.deepEqual(await blue(), []));
  assert.doesNotMatch(await pane.innerText(), /first player/);
  await tab.press("Solver moves first");
  assert.equal(await page.locator(":focus").getAttribute("role"), "gridcell");
  await shows(pane, "The solver reached the corner, and wins");

  await page.getByLabel("Board size").fill("101");
  await shows(pane, "from 1 to 100");
  await page.getByLabel("Board size").fill("100");
  await eventually(async () => assert.equal(await pane.locator("[role=gridcell]").count(), 10_000));
});

test("Button, Ghost and the expression tree", async (t) => {
  const tab = await visit(t), { page } = tab;
  await tab.view("Puzzles");
  for (const [puzzle, label, text, answer] of [
    ["Button", "Squares", "2, 2, 1", "The first player loses"],
    ["Button", "Squares", "3 1 4 1 5", /wins.\s+Winning moves: 1 3/],
    ["Button", "Squares", "3 x", 'square 2: expected a positive integer, got "x"'],
    ["Ghost", "Words", "chirp cat dark dog donate donut", "The first player loses"],
    ["Ghost", "Letters so far", "d", /second player is to move, and wins.\s+Winning moves: o/],
    ["Expression tree", "Expression", "(1 2 + 3)", "column 4: expected an operator"],
    ["Expression tree", "Expression", "((1 + 2) * 34)", /\(\* \(\+ 1 2\) 34\)\s+Value\s+102/],
  ]) {
    const form = page.getByRole("region", { name: puzzle });
    await form.getByLabel(label, { exact: true }).fill(text);
    await shows(form.getByRole("status"), answer);
  }
  await eventually(async () => assert.ok(await page.getByAltText("The tree of (* (+ 1 2) 34)").evaluate((image) => image.naturalWidth > 0)));
});
