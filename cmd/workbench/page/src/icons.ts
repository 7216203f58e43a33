import { svg } from "./dom";

// Each is strokes in a square of 16.
const paths = {
  lambda: "M4.5 2.5h1.6l6 11M7.8 6.2l-4 7.3",
  run: "M4.5 2.8v10.4L13 8z",
  stop: "M4 4h8v8H4z",
  plus: "M8 3v10M3 8h10",
  cross: "M4 4l8 8M12 4l-8 8",
  tick: "M3 8.5l3.3 3.3L13 4.5",
  dash: "M4 8h8",
  down: "M4.5 6.5L8 10l3.5-3.5",
  back: "M10 3.5L5.5 8l4.5 4.5",
  forward: "M6 3.5L10.5 8 6 12.5",
  rewind: "M7.5 3.5L3 8l4.5 4.5M13 3.5L8.5 8l4.5 4.5",
  proceed: "M8.5 3.5L13 8l-4.5 4.5M3 3.5L7.5 8 3 12.5",
  over: "M2 10a6 6 0 0 1 11.5-1.5M14 5l-.4 3.8L10 8M8 12.5v.1",
  out: "M8 10V2.5M4.8 5.5L8 2.3l3.2 3.2M8 13.3v.1",
  theme: "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2v12M8 5h5M8 8h6M8 11h5",
  help: "M5.5 5.5a2.5 2.5 0 1 1 3.7 2.2C8.4 8.2 8 8.7 8 9.8M8 12.8v.1",
};

export type Icon = keyof typeof paths;

export function icon(name: Icon): SVGSVGElement {
  return svg("svg", { class: `icon icon-${name}`, viewBox: "0 0 16 16", "aria-hidden": "true" }, svg("path", { d: paths[name] }));
}
