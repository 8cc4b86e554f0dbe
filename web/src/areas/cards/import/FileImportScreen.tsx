import { type ReactElement, useCallback, useEffect, useState } from "react";
import { api } from "../../../device/api";
import { useFetched } from "../../../device/data/useFetched";
import { Waiting } from "../../../device/data/Waiting";
import { said } from "../../../text/said";
import { t } from "../../../text/words";
import { Button, ButtonLink } from "../../../ui/Button";
import { useCell } from "../../../ui/cell";
import { Loading } from "../../../ui/Loading";
import { Meter } from "../../../ui/Meter";
import { Note } from "../../../ui/Note";
import { go } from "../../../ui/router";
import { attemptAsync, toast } from "../../../ui/Toast";
import { MemberScreen } from "../../accounts/account/MemberScreen";
import { wayBack } from "../stacks/wayBack";
import { ImportSummary } from "./ImportSummary";
import { UploadPreview } from "./UploadPreview";
import { cancelImport, type Import, type Upload, upload } from "./upload";

const steps: Partial<Record<Import["stage"], [number: number, name: string]>> = {
  uploading: [1, t("Sending the file")],
  reading: [2, t("Reading the cards")],
  media: [3, t("Saving pictures and sounds")],
  cards: [4, t("Saving the cards")],
};

/** A file that the server imports: how far it has come, and then what it brought. */
export default function FileImportScreen({ id }: { id: string }): ReactElement {
  return (
    <MemberScreen title={t("Import a file")} back={wayBack()}>
      {(learner) => <FileImport key={id} id={id} account={learner.id} />}
    </MemberScreen>
  );
}

function FileImport({ id, account }: { id: string; account: string }): ReactElement {
  const latest = useCell(upload);
  const sending = latest?.id === id ? latest : null;
  const [isCancelling, setCancelling] = useState(false);
  const fetched = useFetched(
    useCallback(() => api("GET /api/v1/imports/:id", undefined, { account, id }), [id, account]),
  );
  const { value: job, problem, reload } = fetched;
  const isAtWork = job !== null && job.stage !== "uploading" && job.stage in steps;
  useEffect(() => {
    if (!isAtWork && problem?.code !== "offline") return;
    const timer = setTimeout(reload, problem ? 3000 : job?.done ? 500 : 200);
    return () => clearTimeout(timer);
  }, [job, problem, isAtWork, reload]);

  if (!job) return <Waiting on={fetched} />;
  if (isCancelling) return <Loading text={t("Cancelling…")} />;
  if (job.outcome) return <ImportSummary name={job.name} outcome={job.outcome} />;
  const again = job.stack ? `/stacks/${job.stack}/import` : "/stacks/import";
  const failure =
    sending?.problem ||
    (job.problem && said(job.problem)) ||
    (job.stage === "cancelled" && t("This import was cancelled. Nothing was imported."));

  async function cancel(): Promise<void> {
    setCancelling(true);
    await cancelImport(id, account).finally(() => setCancelling(false));
    go(again, { replace: true });
    toast(t("Cancelled. Nothing was imported."));
  }

  const name = (
    <h2 dir="auto" className="typed">
      {job.name}
    </h2>
  );
  if (job.stage === "uploading" && !sending) {
    return (
      <>
        {name}
        <UploadPreview job={job} account={account} onStart={reload} onCancel={() => attemptAsync(cancel)} />
      </>
    );
  }
  return (
    <div className="panel pile">
      {name}
      {failure ? (
        <>
          <Note tone="bad">{failure}</Note>
          <ButtonLink to={again} look="main">
            {t("Choose a file")}
          </ButtonLink>
        </>
      ) : (
        <>
          <Progress job={job} sending={sending} isOffline={sending ? sending.isWaiting : problem !== null} />
          <Button disabled={job.stage === "cards"} onClick={() => attemptAsync(cancel)}>
            {t("Cancel import")}
          </Button>
        </>
      )}
    </div>
  );
}

interface ProgressProps {
  job: Import;
  sending: Upload | null;
  isOffline: boolean;
}

function Progress({ job, sending, isOffline }: ProgressProps): ReactElement {
  const [number, name] = steps[job.stage] ?? [1, ""];
  const isUploading = job.stage === "uploading";
  const [done, total] = isUploading ? [sending?.sent ?? job.size, job.size] : [job.done, job.total];
  const megabytes = (bytes: number): number => Math.ceil(bytes / 2 ** 20);
  return (
    <>
      <div className="spread">
        <p role="status">{t("Step {number} of 4: {name}", { number, name })}</p>
        {total > 0 && (
          <span className="soft small">
            {isUploading
              ? t("{done} of {total} MB", { done: megabytes(done), total: megabytes(total) })
              : t("{done} of {total}", { done, total })}
          </span>
        )}
      </div>
      <Meter value={done} max={total} label={name} />
      {isOffline && <Note>{t("Waiting for a connection. This carries on when it is back.")}</Note>}
      <p className="soft small">
        {isUploading
          ? t("You can use the rest of Swot meanwhile, but keep it open.")
          : t("You can leave this screen. Your cards will arrive by themselves.")}
      </p>
    </>
  );
}
