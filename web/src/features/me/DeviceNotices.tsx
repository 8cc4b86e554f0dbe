import type { ReactElement } from "react";
import { path } from "../../app/router";
import { account, changeStay, wasEnded } from "../../device/account";
import { useCell } from "../../device/cell";
import { useAnswer } from "../../device/desk";
import { cannotSave } from "../../device/saving";
import { syncState } from "../../device/sync";
import { rich } from "../../text/rich";
import { plural, t } from "../../text/words";
import { Icon } from "../../ui/Icon";
import { Link } from "../../ui/Link";
import { Note } from "../../ui/Note";
import { request, toast } from "../../ui/Toast";
import { isTakenAsShared } from "../account/arrival";
import { WhoseWork } from "../account/WhoseWork";
import { countOf, useHeld } from "./useHeld";

/** The notices that only an account, or a fault, can call for. */
export default function DeviceNotices({ isStudying }: { isStudying: boolean }): ReactElement | null {
  const [learner, state, here] = [useCell(account), useCell(syncState), useCell(path)];
  const [hasEnded, isShared] = [useCell(wasEnded), useCell(isTakenAsShared)];
  const { unreadable } = useAnswer("outbox", {});
  if (isStudying) return null;
  return (
    <>
      {learner && state === "offline" && <OfflineLine owner={learner.id} />}
      {learner && isShared && here === "/" && <SharedNote />}
      {learner && <WhoseWork learner={learner} />}
      {hasEnded && here === "/" && <EndedNote />}
      {unreadable.length > 0 && here === "/" && (
        <Note tone="bad">
          {rich("Some of what this device has saved cannot be read. <link>See what to do</link>", {
            link: <Link to="/me" />,
          })}
        </Note>
      )}
    </>
  );
}

function OfflineLine({ owner }: { owner: string }): ReactElement {
  const unsent = countOf(useHeld(owner) ?? [], "waiting");
  return (
    <p className="quiet-line" role="status">
      <Icon name="offline" />
      {unsent > 0
        ? plural(unsent, "Offline. {n} change will be sent later.", "Offline. {n} changes will be sent later.")
        : t("Offline. You can keep studying.")}
    </p>
  );
}

function EndedNote(): ReactElement {
  const link = <Link to="/sign-in" />;
  return (
    <Note>
      {useCell(cannotSave)
        ? rich("You have been signed out. <link>Sign in again</link> before you close Swot, to keep your work.", {
            link,
          })
        : rich("You have been signed out. Anything that was not sent will wait here until you <link>sign in</link>.", {
            link,
          })}
    </Note>
  );
}

function SharedNote(): ReactElement {
  async function stay(): Promise<void> {
    await changeStay("long");
    isTakenAsShared.set(false);
    toast(t("You will stay signed in on this device."));
  }

  return (
    <Note>
      {t("Others may use this device, so Swot signs you out after 10 minutes without use.")}{" "}
      <button type="button" className="link" onClick={() => request(stay)}>
        {t("This is my own device")}
      </button>
    </Note>
  );
}
