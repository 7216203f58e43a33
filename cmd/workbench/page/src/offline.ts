import { notify } from "./notices";
import { site } from "./site";

// Browsers offer these only over HTTPS and on loopback.
const workers = "serviceWorker" in navigator ? navigator.serviceWorker : undefined;

/** Tells of a new release. One may arrive while the page is still loading, so this comes first. */
export function watchForRelease(): void {
  if (!workers) return;
  workers.onmessage = ({ data }: MessageEvent<string>) => {
    if (data === site.release) return;
    notify("release", "There is a new release of this workbench. Your files stay as they are.", {
      action: { label: "Reload", run: () => location.reload() },
    });
  };
}

/** Has the browser keep the site, and look for a new release whenever the user or the network comes back. */
export async function keepOffline(): Promise<void> {
  if (!workers) return;
  const register = () => workers.register("service-worker.js", { updateViaCache: "none" });
  const update = () => {
    // A first installation that has failed leaves no registration to update.
    if (!document.hidden) register().then((registration) => registration.update()).catch(() => "There is no network now.");
  };
  document.addEventListener("visibilitychange", update);
  addEventListener("online", update);
  await register();
}
