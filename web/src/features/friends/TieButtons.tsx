import type { ReactElement } from "react";
import { Button } from "../../ui/Button";
import { toast } from "../../ui/Toast";
import { type Person, type Reply, report, request } from "./remote";

export type Tie = Reply<"GET /api/v1/people/:id">["tie"];

async function accept(id: string): Promise<void> {
  await request("POST /api/v1/friend-requests/:id/accept", undefined, { id });
  const other = await request("GET /api/v1/people/:id", undefined, { id }).catch(() => null);
  toast(other?.tie === "friend" ? "You are now friends." : "You will be friends once a parent has said yes.");
}

/** The next step towards being friends. */
export function TieButtons({ person: { id, name }, tie }: { person: Person; tie: Tie }): ReactElement | null {
  switch (tie) {
    case "stranger":
      return (
        <Button
          look="main"
          aria-label={`Add friend: ${name}`}
          onClick={() => report(request("POST /api/v1/friend-requests/:id", undefined, { id }), "Request sent.")}
        >
          Add friend
        </Button>
      );
    case "asked":
      return (
        <Button
          aria-label={`Cancel request to ${name}`}
          onClick={() => report(request("DELETE /api/v1/friend-requests/:id", undefined, { id }), "Request cancelled.")}
        >
          Cancel request
        </Button>
      );
    case "asking":
      return (
        <>
          <Button
            aria-label={`Decline ${name}`}
            onClick={() =>
              report(
                request("POST /api/v1/friend-requests/:id/decline", undefined, { id }),
                "Declined. They will not be told.",
              )
            }
          >
            Decline
          </Button>
          <Button look="main" aria-label={`Accept ${name}`} onClick={() => report(accept(id))}>
            Accept
          </Button>
        </>
      );
    default:
      return null;
  }
}
