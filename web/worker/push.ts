// Shows what the server pushes, and opens its screen when it is tapped.
export {};

declare const self: ServiceWorkerGlobalScope;

interface Pushed {
  id: string;
  text: string;
  link: string;
}

/** A message that arrives twice has the same tag, and so is shown once. */
function show({ id, text, link }: Pushed): Promise<void> {
  return self.registration.showNotification("Swot", { body: text, tag: id, icon: "/icon-192.png", data: link });
}

/** A tab that is elsewhere is left alone, since it may be in the middle of a paper. */
async function open(link: string): Promise<void> {
  const url = new URL(link, self.location.origin);
  if (url.origin !== self.location.origin) return;
  const there = (await self.clients.matchAll({ type: "window" })).find((tab) => tab.url === url.href);
  await (there ? there.focus() : self.clients.openWindow(url.href));
}

/** Browsers replace a subscription now and then. */
async function resubscribe(old: PushSubscription): Promise<void> {
  const subscription = await self.registration.pushManager.subscribe(old.options);
  await fetch("/api/v1/me/push", { method: "PUT", body: JSON.stringify(subscription) });
}

self.addEventListener("push", (event) => event.data && event.waitUntil(show(event.data.json())));
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data));
});
self.addEventListener("pushsubscriptionchange", (event) => {
  const change = event as ExtendableEvent & { oldSubscription?: PushSubscription | null };
  if (change.oldSubscription) change.waitUntil(resubscribe(change.oldSubscription));
});
