import { type ReactElement, useState } from "react";
import { Fetched } from "../../../device/data/Fetched";
import { type Reply, request } from "../../../device/data/request";
import { useRemote } from "../../../device/data/useRemote";
import { t } from "../../../text/words";
import { Button, ButtonLink } from "../../../ui/Button";
import { Confirm } from "../../../ui/Dialog";
import { Empty } from "../../../ui/Empty";
import { Note } from "../../../ui/Note";
import { report } from "../../../ui/report";
import { go } from "../../../ui/router";
import { Screen } from "../../../ui/Screen";
import { MessageButton } from "../chat/MessageButton";
import { type Tie, TieButtons } from "../friends/TieButtons";
import { Avatar, type Person } from "../people/Avatar";
import { ReportButton } from "../safety/ReportButton";
import { ProfileDetails } from "./ProfileDetails";

const standings: Partial<Record<Tie, string>> = {
  friend: t("Your friend"),
  asked: t("You have asked to be friends"),
  asking: t("Would like to be your friend"),
};

export function ProfileScreen({ id, isOwn }: { id: string; isOwn: boolean }): ReactElement {
  const profile = useRemote("GET /api/v1/people/:id", { id });
  return (
    <Screen
      title={isOwn ? t("Your profile") : t("Profile")}
      back={isOwn ? { to: "/me", label: t("Me") } : { to: "/friends/people", label: t("Friends") }}
    >
      {profile.problem?.code === "notFound" ? (
        <Empty
          icon="person"
          title={t("There is nobody to see here")}
          text={t("The link may be old, or not meant for you.")}
        />
      ) : (
        <Fetched from={profile}>
          {(value) => (
            <>
              <Heading profile={value} />
              {value.details ? (
                <ProfileDetails details={value.details} isOwn={isOwn} />
              ) : (
                <Note>{t("This profile is private. Only friends can see more.")}</Note>
              )}
              {!isOwn && <Parting person={value.person} isFriend={value.tie === "friend"} />}
            </>
          )}
        </Fetched>
      )}
    </Screen>
  );
}

function Heading({ profile: { person, tie, details } }: { profile: Reply<"GET /api/v1/people/:id"> }): ReactElement {
  return (
    <section className="panel hero pile">
      <div className="pictured">
        <Avatar person={person} isLarge />
        <div className="grow">
          <h2>
            <bdi>{person.name}</bdi>
          </h2>
          {details && (
            <p className="soft">
              <bdi>{details.username}</bdi>
              {details.city && " · "}
              <bdi>{details.city}</bdi>
            </p>
          )}
          {standings[tie] && <p className="soft small">{standings[tie]}</p>}
        </div>
      </div>
      <div className="buttons">
        {tie === "you" && (
          <ButtonLink to="/me/profile/edit" icon="pencil">
            {t("Edit profile")}
          </ButtonLink>
        )}
        {tie === "friend" && (
          <ButtonLink to={`/friends/challenges/new/${person.id}`} look="main" icon="flag">
            {t("Start a challenge")}
          </ButtonLink>
        )}
        {tie === "friend" && <MessageButton friend={person.id} />}
        <TieButtons person={person} tie={tie} />
      </div>
    </section>
  );
}

function Parting({ person: { id, name }, isFriend }: { person: Person; isFriend: boolean }): ReactElement {
  const [asking, setAsking] = useState<"remove" | "block" | null>(null);
  const isBlock = asking === "block";

  function part(): void {
    setAsking(null);
    void report(
      request(isBlock ? "PUT /api/v1/blocks/:id" : "DELETE /api/v1/friends/:id", undefined, { id }).then(() =>
        go("/friends/people", { replace: true }),
      ),
      isBlock ? t("Blocked. If anyone worries you, tell someone you trust.") : t("You are no longer friends."),
    );
  }

  return (
    <div className="buttons">
      {isFriend && <Button onClick={() => setAsking("remove")}>{t("Remove friend")}</Button>}
      <Button onClick={() => setAsking("block")}>{t("Block")}</Button>
      <ReportButton kind="person" id={id} name={name} />
      {asking && (
        <Confirm
          title={isBlock ? t("Block {name}?", { name }) : t("Remove {name}?", { name })}
          action={isBlock ? t("Block") : t("Remove")}
          isDanger
          onConfirm={part}
          onClose={() => setAsking(null)}
        >
          {isBlock
            ? t("You will not see each other anywhere in Swot, and they cannot ask to be your friend.")
            : t("You will leave each other’s feed and leaderboard, and any challenges that you share will end.")}{" "}
          {t("They will not be told.")}
        </Confirm>
      )}
    </div>
  );
}
