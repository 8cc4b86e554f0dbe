import { type ReactElement, useState } from "react";
import { go } from "../../app/router";
import { account, signOut, syncNow } from "../../device/account";
import { useCell } from "../../device/cell";
import { ask } from "../../device/desk";
import { plural, t } from "../../text/words";
import { Button, ButtonLink } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { Cover, Row } from "../../ui/Row";
import { Screen } from "../../ui/Screen";
import { toast } from "../../ui/Toast";
import { ProfileCard } from "../friends/ProfileCard";
import { DeviceStatus } from "./DeviceStatus";
import { MoreRows } from "./MoreRows";

export default function MeScreen(): ReactElement {
  const learner = useCell(account);
  return (
    <Screen title={t("Me")}>
      <section className="panel hero pile">
        <div className="beside">
          <Cover icon="person" tint={0} />
          <div className="grow">
            <h2>
              <bdi>{learner?.name ?? t("Guest")}</bdi>
            </h2>
            <p className="soft">{learner?.username ?? t("Your work is only on this device.")}</p>
          </div>
        </div>
        {!learner && (
          <div className="buttons">
            <ButtonLink to="/sign-in">{t("Sign in")}</ButtonLink>
            <ButtonLink to="/sign-up" look="main">
              {t("Sign up")}
            </ButtonLink>
          </div>
        )}
      </section>
      <ProfileCard />
      <ul className="rows">
        <Row
          to="/me/look"
          cover={<Cover icon="text" />}
          title={t("Colours and text")}
          detail={t("Make Swot easy for you to read")}
        />
        {learner && (
          <>
            <Row
              to="/me/notifications"
              cover={<Cover icon="bell" />}
              title={t("Notification settings")}
              detail={t("Reminders and quiet hours")}
            />
            <Row
              to="/me/account"
              cover={<Cover icon="lock" />}
              title={t("Account")}
              detail={
                learner.unverifiedEmail ? t("Your email is not confirmed yet") : t("Password, devices and your data")
              }
            />
          </>
        )}
        <MoreRows />
      </ul>
      <DeviceStatus isSignedIn={learner !== null} />
      {learner && <SignOut />}
    </Screen>
  );
}

function SignOut(): ReactElement {
  const [unsent, setUnsent] = useState(0);
  const [isBusy, setBusy] = useState(false);

  async function leave(): Promise<void> {
    await signOut();
    go("/");
    toast(t("You have signed out."));
  }

  async function check(): Promise<void> {
    setBusy(true);
    await syncNow();
    const waiting = ask("outbox", {}).unsent;
    if (waiting === 0) return leave();
    setUnsent(waiting);
    setBusy(false);
  }

  return (
    <>
      <Button aria-busy={isBusy} onClick={check}>
        {t("Sign out")}
      </Button>
      {unsent > 0 && (
        <Confirm
          title={t("Some work is not sent yet")}
          action={t("Sign out anyway")}
          onConfirm={leave}
          onClose={() => setUnsent(0)}
        >
          {plural(
            unsent,
            "Swot cannot be reached, so this device will hold on to {n} change until you sign in here again.",
            "Swot cannot be reached, so this device will hold on to {n} changes until you sign in here again.",
          )}
        </Confirm>
      )}
    </>
  );
}
