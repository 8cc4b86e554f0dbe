import { ask, edition, isBlank } from "./studyData";

let timer = 0;

function show(): void {
  timer = 0;
  if (isBlank.get()) return;
  // A browser may refuse, as Safari does until notifications are allowed.
  navigator.setAppBadge(ask("today", {}).cards + ask("mistakes", {}).due).catch(() => null);
}

/** Keeps the number of cards and mistakes that are due on the installed app's icon. */
export function keepBadge(): void {
  if (!("setAppBadge" in navigator)) return;
  // The icon is seen only once the app is left, so counting is put off while the learner is busy.
  const later = (): void => {
    clearTimeout(timer);
    timer = window.setTimeout(show, 5000);
  };
  edition.watch(later);
  document.addEventListener("visibilitychange", () => document.hidden && show());
  later();
}
