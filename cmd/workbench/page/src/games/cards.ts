import { svg } from "../dom";

// Each suit is drawn in a square of 20, around the origin.
const suits = [
  { colour: "black", path: "M0-10C3-5 9-2 9 3a4.5 4.5 0 0 1-8 2.5L3 10h-6l2-4.5A4.5 4.5 0 0 1-9 3C-9-2-3-5 0-10z" },
  { colour: "red", path: "M0 10C-3 5-9 1-9-4.5a4.6 4.6 0 0 1 9-1.2 4.6 4.6 0 0 1 9 1.2C9 1 3 5 0 10z" },
  { colour: "black", path: "M-2.7-1.5A4.6 4.6 0 1 1 2.7-1.5 4.6 4.6 0 1 1 1 4.5L3 10h-6l2-5.5A4.6 4.6 0 1 1-2.7-1.5z" },
  { colour: "red", path: "M0-10L7.5 0 0 10-7.5 0z" },
] as const;

/** For each value, how far down the card its pips are: those in the middle, and those that come in pairs at the sides. */
const pips: [middle: number[], sides: number[]][] = [
  [[0], []], [[-34, 34], []], [[-34, 0, 34], []], [[], [-34, 34]], [[0], [-34, 34]], [[], [-34, 0, 34]], [[-17], [-34, 0, 34]],
  [[-17, 17], [-34, 0, 34]], [[0], [-36, -12, 12, 36]], [[-24, 24], [-36, -12, 12, 36]],
];

/** Draws a card from 1 to 10. Suits play no part in the game, so any whole number chooses one. */
export function cardView(value: number, suitNumber: number): SVGSVGElement {
  const { colour, path } = suits[suitNumber % suits.length] ?? suits[0];
  const [middle, sides] = pips[value - 1] ?? [[], []];
  const pip = (x: number, y: number) => svg("path", { d: path, transform: `translate(${x} ${y}) scale(${value === 1 ? 1.8 : 0.8}) rotate(${y > 0 ? 180 : 0})` });
  const corner = (turn: number) => svg("text", { x: -35, y: -47, transform: `rotate(${turn})` }, String(value));
  return svg("svg", { class: `card ${colour}`, viewBox: "-50 -70 100 140", role: "img", "aria-label": `Card ${value}` },
    svg("rect", { x: -49, y: -69, width: 98, height: 138, rx: 9 }), corner(0), corner(180),
    ...middle.map((y) => pip(0, y)), ...sides.flatMap((y) => [pip(-16, y), pip(16, y)]));
}
