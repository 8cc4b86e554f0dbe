import type { ReactElement } from "react";
import { t } from "../../../text/words";
import { ButtonLink } from "../../../ui/Button";
import { entrance } from "./destination";

/** These are tabs and not links that someone was sent, so a newcomer goes on to the survey. */
const tabHomes = ["/friends", "/groups"];

/** Sign in and Sign up, either of which comes back to this screen. */
export function WaysIn({ main = "/sign-up" }: { main?: "/sign-up" | "/sign-in" | null }): ReactElement {
  const here = tabHomes.includes(location.pathname) ? null : location.pathname.replace(/\/$/, "");
  return (
    <>
      <ButtonLink to={entrance("/sign-in", here)} look={main === "/sign-in" ? "main" : "plain"}>
        {t("Sign in")}
      </ButtonLink>
      <ButtonLink to={entrance("/sign-up", here)} look={main === "/sign-up" ? "main" : "plain"}>
        {t("Sign up")}
      </ButtonLink>
    </>
  );
}
