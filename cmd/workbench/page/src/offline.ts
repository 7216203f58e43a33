import { notify } from "./notices";
import { site } from "./site";

/** Has the browser keep the site, and tells a page that stays open of a new release. */
export async function keepOffline(): Promise<void> {
  // Browsers offer this only over HTTPS and on loopback.
  if (!("serviceWorker" in navigator)) return;
  navigator.serviceWorker.onmessage = ({ data }: MessageEvent<string>) => {
    if (data === site.release) return;
    notify("release", "There is a new release of this workbench. Your files stay as they are.", {
      action: { label: "Reload", run: () => location.reload() },
    });
  };
  const registration = await navigator.serviceWorker.register("service-worker.js", { updateViaCache: "none" });
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => "There is no network now.");
  });
}
