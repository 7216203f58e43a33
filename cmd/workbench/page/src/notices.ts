// Messages across the top of the page. A new one replaces any other on its topic.
import { button, html } from "./dom";
import { icon } from "./icons";

export const notices = html("div", { class: "notices" });

const shown = new Map<string, HTMLElement>();

interface Options {
  isProblem?: boolean;
  action?: { label: string; run: () => void };
}

export function notify(topic: string, text: string, { isProblem = false, action }: Options = {}): void {
  if (!action && shown.get(topic)?.firstChild?.textContent === text) return;
  dismiss(topic);
  const notice = html("div", { class: isProblem ? "notice problem" : "notice", role: isProblem ? "alert" : "status" },
    html("p", {}, text),
    action && button(action.label, () => {
      dismiss(topic);
      action.run();
    }),
    button(icon("cross"), () => dismiss(topic), { class: "quiet", "aria-label": "Dismiss" }));
  shown.set(topic, notice);
  notices.append(notice);
}

export function dismiss(topic: string): void {
  shown.get(topic)?.remove();
  shown.delete(topic);
}
