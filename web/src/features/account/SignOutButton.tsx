import { type ReactElement, useState } from "react";
import { go } from "../../app/router";
import { signOut, syncNow } from "../../device/account";
import { ask } from "../../device/desk";
import { readNote } from "../../device/notes";
import { plural, t } from "../../text/words";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { toast } from "../../ui/Toast";

/** A sentence for each kind of thing that the server does not have yet. */
async function findUnsent(account: string): Promise<string[]> {
  const changes = ask("outbox", {}).unsent;
  const messages = readNote<unknown[]>(`unsent.${account}`)?.length ?? 0;
  const files = await countUnsentFiles(account).catch(() => 0);
  const warnings = [
    changes > 0 &&
      plural(
        changes,
        "Swot cannot be reached, so this device will hold on to {n} change until you sign in here again.",
        "Swot cannot be reached, so this device will hold on to {n} changes until you sign in here again.",
      ),
    files > 0 &&
      plural(
        files,
        "{n} picture or sound is only on this device. It will wait until you sign in here again.",
        "{n} pictures or sounds are only on this device. They will wait until you sign in here again.",
      ),
    messages > 0 &&
      plural(
        messages,
        "{n} chat message has not been sent, and will be lost.",
        "{n} chat messages have not been sent, and will be lost.",
      ),
  ];
  return warnings.filter((warning) => warning !== false);
}

async function countUnsentFiles(account: string): Promise<number> {
  const { MediaStore } = await import("../media/store");
  const { unsent } = await MediaStore.of(account).list();
  const used = new Set(ask("media", {}));
  return [...unsent].filter((id) => used.has(id)).length;
}

export function SignOutButton({ account }: { account: string }): ReactElement {
  const [warnings, setWarnings] = useState<string[]>([]);
  const [isBusy, setBusy] = useState(false);

  async function leave(): Promise<void> {
    await signOut();
    go("/");
    toast(t("You have signed out."));
  }

  async function check(): Promise<void> {
    setBusy(true);
    await syncNow();
    const found = await findUnsent(account);
    if (found.length === 0) return leave();
    setWarnings(found);
    setBusy(false);
  }

  return (
    <>
      <Button aria-busy={isBusy} onClick={check}>
        {t("Sign out")}
      </Button>
      {warnings.length > 0 && (
        <Confirm
          title={t("Some work is not sent yet")}
          action={t("Sign out anyway")}
          onConfirm={leave}
          onClose={() => setWarnings([])}
        >
          {warnings.join(" ")}
        </Confirm>
      )}
    </>
  );
}
