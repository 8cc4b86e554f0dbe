import { type ReactElement, useCallback } from "react";
import { api } from "../../../device/api";
import { news } from "../../../device/data/news";
import { useFetched } from "../../../device/data/useFetched";
import { dateAndTime } from "../../../text/formats";
import { count, joined, t } from "../../../text/words";
import { useCell } from "../../../ui/cell";
import { Cover, Row } from "../../../ui/Row";
import { Section } from "../../../ui/Screen";
import { type Import, upload } from "./upload";

function stateOf({ outcome, stage }: Import): string {
  if (outcome) return count(outcome.added + outcome.updated + outcome.unchanged, "card");
  return stage === "failed" ? t("Not imported") : t("Still importing");
}

/** The way back to an import that is under way, or to what an earlier one left out. */
export function EarlierImports({ account }: { account: string }): ReactElement | null {
  const { value } = useFetched(
    useCallback(() => api("GET /api/v1/imports", undefined, { account }), [account]),
    { staleOn: [news("imports")] },
  );
  const sending = useCell(upload);
  const jobs = value?.items.filter(({ id, stage }) => stage !== "uploading" || id === sending?.id) ?? [];
  if (jobs.length === 0) return null;
  return (
    <Section title={t("Recent files")}>
      <ul className="rows">
        {jobs.map((job) => (
          <Row
            key={job.id}
            to={`/imports/${job.id}`}
            cover={<Cover icon={job.outcome ? "tick" : job.problem ? "warning" : "clock"} />}
            title={job.name}
            detail={joined(stateOf(job), dateAndTime(job.begunAt))}
          />
        ))}
      </ul>
    </Section>
  );
}
