/**
 * The Enter that picks a word in an input method, and the Escape that drops one, belong to the field. This keeps them
 * from every handler in the app. Safari sends them after the composition has ended, known only by their key code.
 */
export function guardInputMethods(): void {
  addEventListener(
    "keydown",
    (event) => {
      if (!["Enter", "Escape"].includes(event.key) || !(event.isComposing || event.keyCode === 229)) return;
      event.stopImmediatePropagation();
      if (!event.isComposing) event.preventDefault();
    },
    { capture: true },
  );
}
