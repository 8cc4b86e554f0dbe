import { type ReactElement, useState } from "react";
import { dateAndTime } from "../../text/formats";
import { count, t } from "../../text/words";
import { Button } from "../../ui/Button";
import { Link } from "../../ui/Link";
import { Figures } from "../../ui/Meter";
import { Note } from "../../ui/Note";
import { Fetched } from "../friends/Fetched";
import { report, request, useRemote } from "../friends/remote";
import { size } from "./parts";

/** Storage, backups, and anything that needs the operator's attention. */
export function Status(): ReactElement {
  const status = useRemote("GET /api/v1/operator/status");
  const [isBusy, setBusy] = useState(false);

  async function backUp(): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    await report(request("POST /api/v1/operator/backups", undefined));
    setBusy(false);
  }

  return (
    <Fetched from={status}>
      {({ accounts, databaseBytes, mediaBytes, freeBytes, backup, backupDays, backupFolder, ...rest }) => (
        <div className="pile">
          <Figures
            items={[
              [accounts.toLocaleString("en-GB"), accounts === 1 ? "account" : "accounts"],
              [size(databaseBytes), "stored"],
              typeof freeBytes === "number" ? [size(freeBytes), "free"] : [size(mediaBytes), "of it is media"],
            ]}
          />
          {typeof freeBytes === "number" && freeBytes < 2 * databaseBytes && (
            <Note tone="bad">The disk is nearly full. Each backup needs about {size(databaseBytes)}.</Note>
          )}
          {backup.failure && <Note tone="bad">The last backup failed. {backup.failure}</Note>}
          {rest.mailFailure && (
            <Note tone="bad">
              The last email was not sent: {rest.mailFailure}. Swot keeps trying, with{" "}
              {count(rest.deliveriesWaiting, "message")} waiting.{" "}
              <Link to="/operator/connections">{t("Check the mail")}</Link>
            </Note>
          )}
          <div className="panel pile">
            <p>
              <strong>{backup.lastAt ? `Backed up on ${dateAndTime(backup.lastAt)}` : t("No backup yet")}</strong>
              <span className="soft small block typed">
                {backupDays > 0
                  ? `One is taken each day, and ${count(backupDays, "day")} are kept`
                  : t("Daily backups are off. Others go")}{" "}
                in {backupFolder}. Copy them to another disk now and then.
              </span>
            </p>
            <Button aria-busy={isBusy} onClick={backUp}>
              {t("Back up now")}
            </Button>
          </div>
          <p className="soft small">Swot {rest.version}</p>
        </div>
      )}
    </Fetched>
  );
}
