import { button, html } from "../dom";
import type { Call, Place, Report } from "../engine/protocol";

/** The way from a place to its text. Only the user's own files can be gone to. */
export interface Places {
  has(place: Place): boolean;
  goTo(place: Place): void;
}

/** Returns a place's line of code with the place marked. It is a link if it can be. */
export function excerpt(place: Place, places: Places): HTMLElement {
  const parts = [
    place.file !== "" && html("span", { class: "where" }, `${place.file}:${place.line}`),
    html("code", {}, place.before, html("mark", {}, place.marked), place.after),
  ];
  return places.has(place) ? button(parts, () => places.goTo(place), { class: "excerpt" }) : html("div", { class: "excerpt" }, ...parts);
}

export function callList(calls: Call[], places: Places): HTMLElement {
  return html("ol", { class: "calls", "aria-label": "Calls in progress, innermost first" }, ...calls.map(({ title, place, arguments: values, asides = [] }) => {
    const parts = [
      html("span", { class: "title" }, title, values && ` with ${values.join(", ")}`),
      place && place.file !== "" && html("span", { class: "where" }, `${place.file}:${place.line}`),
      place && html("code", {}, place.marked),
    ];
    const call = place && places.has(place) ? button(parts, () => places.goTo(place), { class: "excerpt" }) : html("div", { class: "excerpt" }, ...parts);
    return html("li", {}, call, ...asides.map((aside) => html("p", { class: "aside" }, `… ${aside}`)));
  }));
}

export function reportView(report: Report, places: Places, severity: "error" | "warning" | "stopped" = "error"): HTMLElement {
  const { message, place, notes = [], calls } = report;
  const heading = severity === "stopped" ? [html("strong", {}, "Stopped.")] : [html("strong", {}, `${severity}: `), message];
  return html("div", { class: `report ${severity}` },
    html("p", { class: "message" }, ...heading),
    place && excerpt(place, places),
    ...notes.flatMap((note) => [
      html("p", {}, html("strong", { class: "hint" }, note.place ? "note: " : "hint: "), note.text),
      note.place && excerpt(note.place, places),
    ]),
    calls && html("details", { open: severity === "error" }, html("summary", {}, "Calls in progress, innermost first"), callList(calls, places)));
}
