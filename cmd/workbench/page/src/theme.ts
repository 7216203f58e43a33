import { button } from "./dom";
import { recall, remember } from "./files/storage";
import { icon } from "./icons";

/** Follows the system's light or dark, and returns the button that chooses the other. */
export function themeButton(): HTMLElement {
  const system = matchMedia("(prefers-color-scheme: dark)");
  let chosen = recall("theme")[0];
  const isDark = () => (chosen ? chosen === "dark" : system.matches);
  const element = button(icon("theme"), () => {
    // A choice that is the system's own goes back to following the system.
    chosen = isDark() === system.matches ? (isDark() ? "light" : "dark") : undefined;
    remember("theme", chosen ? [chosen] : []);
    apply();
  }, { class: "quiet", "aria-label": "Dark theme", title: "Light or dark" });
  const apply = () => {
    document.documentElement.dataset.theme = isDark() ? "dark" : "light";
    element.ariaPressed = String(isDark());
  };
  system.addEventListener("change", apply);
  apply();
  return element;
}
