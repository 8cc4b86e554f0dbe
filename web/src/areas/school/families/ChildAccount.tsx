import { type ReactElement, useState } from "react";
import type { Account } from "../../../device/account";
import { send } from "../../../device/api";
import { request } from "../../../device/data/request";
import { rich } from "../../../text/rich";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { Confirm, Dialog } from "../../../ui/Dialog";
import { Tick } from "../../../ui/Field";
import { report as say } from "../../../ui/report";
import { go } from "../../../ui/router";
import { Section } from "../../../ui/Screen";
import { saveFile } from "../../../ui/saveFile";
import { toast } from "../../../ui/Toast";
import { Confirmed } from "../../accounts/account/AccountDialogs";
import type { Report } from "./ChildFriends";
import { NewSignIn, type SignIn } from "./NewSignIn";
import { OtherParents } from "./OtherParents";

export function ChildAccount({ report: { child, circle }, parent }: { report: Report; parent: Account }): ReactElement {
  const [dialog, setDialog] = useState<"password" | "unlink" | "delete" | null>(null);
  const [signIn, setSignIn] = useState<SignIn | null>(null);
  const [isSure, setSure] = useState(false);
  const [isExporting, setExporting] = useState(false);
  const { id, name, username } = child;
  const close = (): void => {
    setDialog(null);
    setSure(false);
  };

  async function download(): Promise<void> {
    if (isExporting) return;
    setExporting(true);
    await say(
      send("GET /api/v1/family/children/:id/export", undefined, { account: parent.id, id }).then((zip) =>
        saveFile(`swot-${username}.zip`, zip),
      ),
    );
    setExporting(false);
  }

  function unlink(): void {
    close();
    void say(
      request("DELETE /api/v1/family/children/:id", undefined, { id }).then(() => go("/family", { replace: true })),
      t("{name} is no longer linked.", { name }),
    );
  }

  async function erase(password: string): Promise<void> {
    await request("POST /api/v1/family/children/:id/deletion", { password }, { id });
    go("/family", { replace: true });
    toast(t("The account has been deleted."));
  }

  return (
    <Section title={t("Their account")}>
      <div className="panel pile tight">
        <p>{rich("Username: <strong>{username}</strong>", { strong: <strong />, username })}</p>
      </div>
      <OtherParents child={id} parents={circle.parents} />
      <div className="buttons">
        <Button icon="lock" onClick={() => setDialog("password")}>
          {t("New password")}
        </Button>
        <Button icon="download" aria-busy={isExporting} onClick={download}>
          {t("Download data")}
        </Button>
        <Button icon="link" onClick={() => setDialog("unlink")}>
          {t("Unlink")}
        </Button>
        <Button icon="trash" look="bad" onClick={() => setDialog("delete")}>
          {t("Delete account")}
        </Button>
      </div>
      {dialog === "password" && (
        <Confirmed
          learner={parent}
          title={t("A new password for {name}?", { name })}
          action={t("Make a new password")}
          onSubmit={(password) =>
            request("POST /api/v1/family/children/:id/password", { password }, { id }).then(setSignIn)
          }
          onClose={close}
        >
          <p>{t("They will be signed out everywhere. Type your own password to go on.")}</p>
        </Confirmed>
      )}
      {signIn && !dialog && (
        <Dialog title={t("The new password")} onClose={() => setSignIn(null)}>
          <NewSignIn signIn={signIn} />
        </Dialog>
      )}
      {dialog === "unlink" && (
        <Confirm title={t("Unlink {name}?", { name })} action={t("Unlink")} isDanger onConfirm={unlink} onClose={close}>
          {t(
            "Their account stays as it is. You will no longer see their progress, or be able to give them a new password.",
          )}
        </Confirm>
      )}
      {dialog === "delete" && (
        <Confirmed
          learner={parent}
          title={t("Delete {name}'s account?", { name })}
          action={t("Delete for good")}
          disabled={!isSure}
          onSubmit={erase}
          onClose={close}
        >
          <p>
            {t(
              "Their cards, progress, class work and friends will all go. Nobody can bring them back. Type your own password to go on.",
            )}
          </p>
          <Tick label={t("Yes, delete everything")} value={isSure} onChange={setSure} />
        </Confirmed>
      )}
    </Section>
  );
}
