import type { ComponentProps, ReactElement } from "react";
import { t } from "../../../text/words";
import { ButtonLink } from "../../../ui/Button";
import { Empty } from "../../../ui/Empty";

/** What a guest sees in place of something that needs an account. */
export function SignUpOffer(props: Omit<ComponentProps<typeof Empty>, "children">): ReactElement {
  return (
    <Empty {...props}>
      <ButtonLink to="/sign-in">{t("Sign in")}</ButtonLink>
      <ButtonLink to="/sign-up" look="main">
        {t("Sign up")}
      </ButtonLink>
    </Empty>
  );
}
