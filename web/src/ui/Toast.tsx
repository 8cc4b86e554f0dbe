import { type ReactElement, useEffect } from "react";
import { messageOf } from "../text/refusal";
import { t } from "../text/words";
import { IconButton } from "./Button";
import { Cell, useCell } from "./cell";
import { path } from "./router";

const current = new Cell<{ text: string; undo?: () => void; isInBar?: boolean } | null>(null);

// A message belongs to the screen on which it was shown.
path.watch(dismissToast);

/** Says that something has happened, with a way to take it back if there is one. */
export function toast(text: string, undo?: () => void): void {
  current.set({ text, undo });
}

/** A few words over a study screen's progress bar, where they hide nothing that is being read. */
export function toastInBar(text: string, undo?: () => void): void {
  current.set({ text, undo, isInBar: true });
}

export function dismissToast(): void {
  current.set(null);
}

/** Runs an action, and says why if it is refused. */
export function attempt(action: () => void): void {
  try {
    action();
  } catch (error) {
    toast(messageOf(error));
  }
}

/** Runs a request, and says why if it is refused. */
export async function attemptAsync(action: () => Promise<unknown>): Promise<void> {
  try {
    await action();
  } catch (error) {
    toast(messageOf(error));
  }
}

export function Toasts(): ReactElement {
  const shown = useCell(current);
  useEffect(() => {
    if (!shown) return;
    // Slow readers need longer than most apps give, and longer still to decide on an undo.
    const timer = setTimeout(dismissToast, shown.undo ? 15_000 : 3000 + shown.text.length * 80);
    return () => clearTimeout(timer);
  }, [shown]);

  function undo(action: () => void): void {
    dismissToast();
    attempt(action);
  }

  const action = shown?.undo;
  return (
    <div className={shown?.isInBar ? "toasts in-bar" : "toasts"} role="status">
      {shown && (
        <div className="toast">
          <span>{shown.text}</span>
          {action && (
            <button type="button" className="link" onClick={() => undo(action)}>
              {t("Undo")}
            </button>
          )}
          <IconButton icon="close" label={t("Dismiss")} onClick={dismissToast} />
        </div>
      )}
    </div>
  );
}
