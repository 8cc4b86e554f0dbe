import { messageOf } from "../text/refusal";
import { keepPlace } from "./keepPlace";
import { toast } from "./Toast";

/** Waits for a change, and says how it went. */
export function report(change: Promise<unknown>, success?: string, undo?: () => void): Promise<void> {
  keepPlace();
  return change.then(
    () => void (success && toast(success, undo)),
    (error) => toast(messageOf(error)),
  );
}
