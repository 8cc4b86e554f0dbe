import { type ReactElement, useCallback } from "react";
import { api } from "../../../device/api";
import { useFetched } from "../../../device/data/useFetched";
import { rich } from "../../../text/rich";
import { t } from "../../../text/words";
import { Loading } from "../../../ui/Loading";
import { Note } from "../../../ui/Note";
import { InvitationCard } from "../../accounts/account/InvitationCard";

/** A class's link, for someone who is signed out. */
export function ClassPreview({ code }: { code: string }): ReactElement {
  const { value, problem } = useFetched(useCallback(() => api("POST /api/v1/previews/class-code", { code }), [code]));
  if (!value && !problem) return <Loading />;
  return (
    <InvitationCard
      kind={t("An invitation to a class")}
      title={value?.name ?? t("Join a class")}
      icon="school"
      tint={1}
      offer={t("Is this your class?")}
      promise={t("If your tutor gave you a card, sign in with that. If not, sign up: you need no email address.")}
      facts={
        value ? (
          <p>{rich("With {tutorName}", { tutorName: value.tutorName })}</p>
        ) : (
          problem?.code === "wrongCode" && <Note tone="bad">{problem.message}</Note>
        )
      }
    />
  );
}
