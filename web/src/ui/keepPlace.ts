/**
 * For a control that will vanish once its change is shown. The focus then goes to the nearest heading that is left,
 * so that a screen reader does not start again from the top.
 */
export function keepPlace(): void {
  const control = document.activeElement;
  const [part, screen] = [control?.closest("section, .screen"), control?.closest(".screen")];
  if (!control || !part) return;
  const watcher = new MutationObserver(() => {
    if (control.isConnected) return;
    watcher.disconnect();
    if (document.activeElement !== document.body) return;
    const heading = [part, screen]
      .map((each) => each?.querySelector<HTMLElement>("h1, h2"))
      .find((each) => each?.isConnected);
    heading?.setAttribute("tabindex", "-1");
    heading?.focus({ preventScroll: true });
  });
  watcher.observe(document.body, { childList: true, subtree: true });
}
