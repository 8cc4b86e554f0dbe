import { type ReactElement, useState } from "react";
import { account } from "../../device/account";
import { useCell } from "../../device/cell";
import { dateAndTime } from "../../text/formats";
import { t } from "../../text/words";
import { Button } from "../../ui/Button";
import { CopyLink } from "../../ui/CopyLink";
import { Dialog } from "../../ui/Dialog";
import { SelectField } from "../../ui/Field";
import { toast } from "../../ui/Toast";
import { Confirmed } from "../account/AccountDialogs";
import { type Reply, report, request } from "../friends/remote";
import { quotaOptions, size } from "./parts";

export type Listed = Reply<"GET /api/v1/operator/accounts">["items"][number];

export function AccountDialog({ listed, onClose }: { listed: Listed; onClose: () => void }): ReactElement {
  const { id, name, isSuspended } = listed;
  const learner = useCell(account);
  const [asking, setAsking] = useState<"reset" | "delete" | null>(null);
  const [link, setLink] = useState("");

  async function makeLink(password: string): Promise<void> {
    const { path } = await request("POST /api/v1/operator/accounts/:id/reset-link", { password }, { id });
    setLink(path);
  }

  async function remove(password: string): Promise<void> {
    await request("POST /api/v1/operator/accounts/:id/deletion", { password }, { id });
    onClose();
    toast(`${name}’s account has been deleted.`);
  }

  function setQuota(chosen: string): void {
    const body = chosen ? { megabytes: Number(chosen) } : {};
    void report(request("PUT /api/v1/operator/accounts/:id/quota", body, { id }));
  }

  function suspend(): void {
    const set = (method: "PUT" | "DELETE") => request(`${method} /api/v1/suspensions/:id`, undefined, { id });
    onClose();
    void (isSuspended
      ? report(set("DELETE"), `${name} can sign in again.`)
      : report(set("PUT"), `${name} is suspended.`, () => void report(set("DELETE"))));
  }

  const confirming = learner && { learner, onClose: () => setAsking(null) };
  if (confirming && asking === "reset") {
    return (
      <Confirmed {...confirming} title={t("Reset their password")} action={t("Make a link")} onSubmit={makeLink}>
        <p>
          Whoever opens the link chooses a new password for <bdi>{name}</bdi>. Type your own password first.
        </p>
      </Confirmed>
    );
  }
  if (confirming && asking === "delete") {
    return (
      <Confirmed {...confirming} title={t("Delete this account?")} action={t("Delete for good")} onSubmit={remove}>
        <p>
          All of <bdi>{name}</bdi>’s work goes, from their devices too. It cannot be undone. Type your own password.
        </p>
      </Confirmed>
    );
  }
  return (
    <Dialog title={name} onClose={onClose}>
      <p className="soft">
        <bdi>{listed.username}</bdi> joined on {dateAndTime(listed.joinedAt)}
        {listed.seenAt ? `, and was last here on ${dateAndTime(listed.seenAt)}.` : ", and is not signed in anywhere."}
      </p>
      <SelectField
        label={t("Room for pictures and sounds")}
        hint={`${size(listed.mediaBytes)} is in use.`}
        options={[["", t("The usual")], ...quotaOptions(listed.quotaMegabytes)]}
        value={String(listed.quotaMegabytes ?? "")}
        onChange={setQuota}
      />
      {link ? (
        <CopyLink label={t("Reset link")} hint={t("It works once, for a day.")} path={link} />
      ) : (
        <Button icon="lock" onClick={() => setAsking("reset")}>
          {t("Reset password")}
        </Button>
      )}
      {listed.role !== "operator" && (
        <div className="buttons">
          <Button onClick={suspend}>{isSuspended ? t("Let them back in") : t("Suspend")}</Button>
          <Button look="bad" icon="trash" onClick={() => setAsking("delete")}>
            {t("Delete")}
          </Button>
        </div>
      )}
    </Dialog>
  );
}
