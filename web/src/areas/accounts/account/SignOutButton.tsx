import { type ReactElement, useState } from "react";
import { forget, account as signedIn, signOut } from "../../../device/account";
import type { Held } from "../../../device/outbox";
import { heldHere, sendAll } from "../../../device/outboxes";
import { cannotSave } from "../../../device/saving";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { useCell } from "../../../ui/cell";
import { Dialog } from "../../../ui/Dialog";
import { Tick } from "../../../ui/Field";
import { Note } from "../../../ui/Note";
import { go } from "../../../ui/router";
import { toast } from "../../../ui/Toast";

export function SignOutButton({ account }: { account: string }): ReactElement {
  const [held, setHeld] = useState<Held[]>([]);
  const [isBusy, setBusy] = useState(false);

  async function leave(isErasing: boolean): Promise<void> {
    await signOut();
    if (isErasing) await forget(account);
    if (signedIn.get()) return;
    go("/");
    toast(t("You have signed out."));
  }

  async function check(): Promise<void> {
    setBusy(true);
    await sendAll();
    if (signedIn.get()?.id !== account) return;
    const found = await heldHere(account);
    if (found.length === 0) return leave(false);
    setHeld(found);
    setBusy(false);
  }

  return (
    <>
      <Button aria-busy={isBusy} onClick={check}>
        {t("Sign out")}
      </Button>
      {held.length > 0 && <Unsent held={held} onLeave={leave} onClose={() => setHeld([])} />}
    </>
  );
}

interface UnsentProps {
  held: Held[];
  onLeave: (isErasing: boolean) => void;
  onClose: () => void;
}

function Unsent({ held, onLeave, onClose }: UnsentProps): ReactElement {
  const [isErasing, setErasing] = useState(false);
  return (
    <Dialog title={t("Some work is only on this device")} onClose={onClose}>
      <ul className="rows">
        {[...new Set(held.map(({ words }) => words))].map((words) => (
          <li key={words} className="row">
            {words}
          </li>
        ))}
      </ul>
      {useCell(cannotSave) ? (
        <Note tone="bad">{t("This device cannot save it. It will be lost if you close Swot before it is sent.")}</Note>
      ) : (
        !isErasing && <p>{t("It will wait here, hidden, until you sign in on this device again.")}</p>
      )}
      <Tick
        label={t("Erase it instead")}
        hint={t("If you tick this, nobody can bring it back.")}
        value={isErasing}
        onChange={setErasing}
      />
      <div className="buttons">
        <Button onClick={onClose}>{t("Cancel")}</Button>
        <Button look={isErasing ? "danger" : "main"} onClick={() => onLeave(isErasing)}>
          {isErasing ? t("Erase and sign out") : t("Sign out anyway")}
        </Button>
      </div>
    </Dialog>
  );
}
