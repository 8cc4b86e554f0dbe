import { type ReactElement, useState } from "react";
import { account } from "../../../device/account";
import { type Reply, request } from "../../../device/data/request";
import { dateAndTime } from "../../../text/formats";
import { rich } from "../../../text/rich";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { CopyLink } from "../../../ui/CopyLink";
import { useCell } from "../../../ui/cell";
import { Dialog } from "../../../ui/Dialog";
import { SelectField } from "../../../ui/Field";
import { report } from "../../../ui/report";
import { toast } from "../../../ui/Toast";
import { Confirmed } from "../../accounts/account/AccountDialogs";
import { ParentsDialog } from "./ParentsDialog";
import { quotaOptions, size } from "./storage";

export type Listed = Reply<"GET /api/v1/operator/accounts">["items"][number];

export function AccountDialog({ listed, onClose }: { listed: Listed; onClose: () => void }): ReactElement {
  const { id, name, username, joinedAt, isSuspended } = listed;
  const learner = useCell(account);
  const [asking, setAsking] = useState<"reset" | "delete" | "parents" | null>(null);
  const [link, setLink] = useState("");

  async function makeLink(password: string): Promise<void> {
    const { path } = await request("POST /api/v1/operator/accounts/:id/reset-link", { password }, { id });
    setLink(path);
  }

  async function remove(password: string): Promise<void> {
    await request("POST /api/v1/operator/accounts/:id/deletion", { password }, { id });
    onClose();
    toast(t("{name}’s account has been deleted.", { name }));
  }

  function setQuota(chosen: string): void {
    const body = chosen ? { megabytes: Number(chosen) } : {};
    void report(request("PUT /api/v1/operator/accounts/:id/quota", body, { id }));
  }

  function suspend(): void {
    const set = (method: "PUT" | "DELETE"): Promise<unknown> =>
      request(`${method} /api/v1/suspensions/:id`, undefined, { id });
    onClose();
    void (isSuspended
      ? report(set("DELETE"), t("{name} can sign in again.", { name }))
      : report(set("PUT"), t("{name} is suspended.", { name }), () => void report(set("DELETE"))));
  }

  const confirming = learner && { learner, onClose: () => setAsking(null) };
  if (confirming && asking === "parents") return <ParentsDialog {...confirming} child={listed} />;
  if (confirming && asking === "reset") {
    return (
      <Confirmed {...confirming} title={t("Reset their password")} action={t("Make a link")} onSubmit={makeLink}>
        <p>
          {rich("Whoever opens the link chooses a new password for {name}. Type your own password first.", { name })}
        </p>
      </Confirmed>
    );
  }
  if (confirming && asking === "delete") {
    return (
      <Confirmed {...confirming} title={t("Delete this account?")} action={t("Delete for good")} onSubmit={remove}>
        <p>
          {rich("All of {name}’s work goes, from their devices too. It cannot be undone. Type your own password.", {
            name,
          })}
        </p>
      </Confirmed>
    );
  }
  return (
    <Dialog title={name} onClose={onClose}>
      <p className="soft">
        {listed.seenAt
          ? rich("{username} joined on {joined}, and was last here on {seen}.", {
              username,
              joined: dateAndTime(joinedAt),
              seen: dateAndTime(listed.seenAt),
            })
          : rich("{username} joined on {joined}, and is not signed in anywhere.", {
              username,
              joined: dateAndTime(joinedAt),
            })}
      </p>
      <SelectField
        label={t("Room for pictures and sounds")}
        hint={t("{size} is in use.", { size: size(listed.mediaBytes) })}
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
      {listed.mayHaveParents && (
        <Button icon="home" onClick={() => setAsking("parents")}>
          {t("Parents")}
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
