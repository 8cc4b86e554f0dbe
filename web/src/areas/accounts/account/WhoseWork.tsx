import { type ReactElement, useState } from "react";
import type { Account } from "../../../device/account";
import { takeOver } from "../../../device/handover";
import { stranded } from "../../../device/leftovers";
import { guest } from "../../../device/studyData";
import { Refusal } from "../../../text/refusal";
import { rich } from "../../../text/rich";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { useCell } from "../../../ui/cell";
import { Dialog } from "../../../ui/Dialog";
import { Form } from "../../../ui/Form";
import { toast } from "../../../ui/Toast";
import { UsernameField } from "./AccountFields";
import { asking, namesakes } from "./arrival";
import { useGlance } from "./useGlance";

const moveOn = (): void => asking.set(asking.get().slice(1));

/** Asks about work on this device that is in no account. Closing it leaves the work where it is. */
export function WhoseWork({ learner }: { learner: Account }): ReactElement | null {
  const [from] = useCell(asking);
  if (from === undefined) return null;
  return from ? <Question key={from} from={from} learner={learner} /> : <Naming />;
}

function Question({ from, learner }: { from: string; learner: Account }): ReactElement {
  const contents = useGlance(from);

  async function take(): Promise<void> {
    await takeOver(from, learner.id);
    moveOn();
    toast(t("That work is in your account now."));
  }

  return (
    <Dialog title={t("Whose work is this?")} onClose={moveOn}>
      <Form
        action={t("It is mine")}
        onSubmit={take}
        others={<Button onClick={moveOn}>{t("It is someone else’s")}</Button>}
      >
        <p>
          {from === guest
            ? t("Someone has used Swot on this device without an account.")
            : t("This device has the work of an account that the server has lost.")}{" "}
          {contents}
        </p>
        <p className="soft">
          {rich("If it is yours, it moves into the account of {name}. If not, it stays here for its owner.", {
            name: learner.name,
          })}
        </p>
      </Form>
    </Dialog>
  );
}

/** Nothing of a stranded account is shown until its username has been given. */
function Naming(): ReactElement {
  const [username, setUsername] = useState("");

  function find(): void {
    const found = namesakes(stranded.get(), username);
    if (found.length === 0) throw new Refusal("notFound", t("There is no work here under that username."));
    asking.set(found);
  }

  return (
    <Dialog title={t("Find your work")} onClose={moveOn}>
      <Form action={t("Continue")} onSubmit={find} others={<Button onClick={moveOn}>{t("Cancel")}</Button>}>
        <UsernameField label={t("The username that you had before")} value={username} onChange={setUsername} />
      </Form>
    </Dialog>
  );
}
