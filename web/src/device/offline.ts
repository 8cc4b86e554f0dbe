import { Cell } from "../ui/cell";

/** Whether the app would start with no network. Browsers allow that only on HTTPS, or on this same machine. */
export const offlineState = new Cell<"preparing" | "ready" | "needsHTTPS" | "unavailable">("preparing");
/** A newer version of the app that is waiting to take over. */
export const update = new Cell<ServiceWorker | null>(null);

export function keepForOffline(): void {
  if (!("serviceWorker" in navigator)) {
    offlineState.set(isSecureContext ? "unavailable" : "needsHTTPS");
    return;
  }
  void navigator.serviceWorker.ready.then(() => offlineState.set("ready"));
  navigator.serviceWorker.register("/service-worker.js").then(watchForUpdates, () => {
    if (offlineState.get() !== "ready") offlineState.set("unavailable");
  });
}

function watchForUpdates(registration: ServiceWorkerRegistration): void {
  const check = (): void => update.set(navigator.serviceWorker.controller && registration.waiting);
  check();
  registration.addEventListener("updatefound", () => registration.installing?.addEventListener("statechange", check));
}

export function takeUpdate(): void {
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  update.get()?.postMessage("takeOver");
}

/** Asks the browser not to clear the learner's work when space runs low. Firefox shows a prompt, so ask sparingly. */
export function askToKeepStorage(): void {
  void navigator.storage?.persist?.();
}
