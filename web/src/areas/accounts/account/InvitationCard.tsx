import type { ReactElement, ReactNode } from "react";
import { Logo } from "../../../device/Logo";
import { siteName } from "../../../device/site";
import { useSheet } from "../../../device/useSheet";
import { t } from "../../../text/words";
import { useCell } from "../../../ui/cell";
import type { IconName } from "../../../ui/Icon";
import { Title } from "../../../ui/Screen";
import { Banner } from "./Banner";
import sheet from "./invitation.lazy.css";
import { useOptions } from "./options";
import { WaysIn } from "./WaysIn";

interface Props {
  /** What kind of thing it is. */
  kind: string;
  title: string;
  icon: IconName;
  tint: number;
  /** The heading over the buttons, and what they lead to. */
  offer: string;
  promise: string;
  main?: "/sign-up" | "/sign-in";
  facts?: ReactNode;
  children?: ReactNode;
}

/** What a link shows to someone who is signed out. */
export function InvitationCard({
  kind,
  title,
  icon,
  tint,
  offer,
  promise,
  main,
  facts,
  children,
}: Props): ReactElement {
  useSheet(sheet);
  const site = useCell(siteName);
  const isInviteOnly = useOptions().value?.isInviteOnly;
  return (
    <div className="screen invitation">
      <p className="beside soft">
        <Logo size={32} />
        <bdi>{site || "Swot"}</bdi>
      </p>
      <div className="panel invitation-card">
        <Banner icon={icon} tint={tint} />
        <header>
          <p className="soft">{kind}</p>
          <Title text={title} />
        </header>
        {facts}
      </div>
      <section className="panel hero pile">
        <h2>{offer}</h2>
        <p>
          {isInviteOnly
            ? t("Sign in to go on. To get an account, ask whoever runs this Swot for an invitation.")
            : promise}
        </p>
        <div className="buttons">
          <WaysIn main={isInviteOnly ? "/sign-in" : main} />
        </div>
        <p className="soft small">{t("You will come straight back here.")}</p>
      </section>
      {children}
    </div>
  );
}
