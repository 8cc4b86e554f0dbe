import type { ReactElement } from "react";
import { type Reply, request } from "../../../device/data/request";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { report } from "../../../ui/report";
import { toast } from "../../../ui/Toast";
import type { Person } from "../people/Avatar";

export type Tie = Reply<"GET /api/v1/people/:id">["tie"];

async function accept(id: string): Promise<void> {
  await request("POST /api/v1/friend-requests/:id/accept", undefined, { id });
  const other = await request("GET /api/v1/people/:id", undefined, { id }).catch(() => null);
  toast(other?.tie === "friend" ? t("You are now friends.") : t("You will be friends once a parent has said yes."));
}

/** The next step towards being friends. */
export function TieButtons({ person: { id, name }, tie }: { person: Person; tie: Tie }): ReactElement | null {
  switch (tie) {
    case "stranger":
      return (
        <Button
          look="main"
          aria-label={t("Add friend: {name}", { name })}
          onClick={() => report(request("POST /api/v1/friend-requests/:id", undefined, { id }), t("Request sent."))}
        >
          {t("Add friend")}
        </Button>
      );
    case "asked":
      return (
        <Button
          aria-label={t("Cancel request to {name}", { name })}
          onClick={() =>
            report(request("DELETE /api/v1/friend-requests/:id", undefined, { id }), t("Request cancelled."))
          }
        >
          {t("Cancel request")}
        </Button>
      );
    case "asking":
      return (
        <>
          <Button
            aria-label={t("Decline {name}", { name })}
            onClick={() =>
              report(
                request("POST /api/v1/friend-requests/:id/decline", undefined, { id }),
                t("Declined. They will not be told."),
              )
            }
          >
            {t("Decline")}
          </Button>
          <Button look="main" aria-label={t("Accept {name}", { name })} onClick={() => report(accept(id))}>
            {t("Accept")}
          </Button>
        </>
      );
    default:
      return null;
  }
}
