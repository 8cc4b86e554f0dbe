import type { ReactElement, ReactNode } from "react";
import { Fetched } from "../../../device/data/Fetched";
import { useRemote } from "../../../device/data/useRemote";
import { t } from "../../../text/words";
import { ButtonLink } from "../../../ui/Button";
import { Empty } from "../../../ui/Empty";
import { Section } from "../../../ui/Screen";
import { GroupRow } from "./GroupRow";
import { GroupsFrame, useChatNews } from "./GroupsFrame";
import { Count, type Group, isIn, useIsChild } from "./parts";

export function GroupsScreen({ moreRows }: { moreRows: ReactNode }): ReactElement {
  const groups = useChatNews(useRemote("GET /api/v1/groups"));
  const isChild = useIsChild();
  const make = (
    <ButtonLink to="/groups/new" icon="plus" look={isChild ? "main" : "plain"}>
      {t("Make a group")}
    </ButtonLink>
  );
  return (
    <GroupsFrame part="groups">
      <Fetched from={groups}>
        {({ items }) => {
          const own = items.filter(({ group }) => isIn(group));
          const standing = (wanted: Group["standing"]): Group[] =>
            items.map(({ group }) => group).filter((group) => group.standing === wanted);
          return (
            <>
              <Pending title={t("You are invited")} groups={standing("invited")} />
              {own.length === 0 ? (
                <Empty
                  icon="people"
                  title={t("No groups yet")}
                  text={
                    isChild
                      ? t("Make a private group for you and your friends, or ask a friend to invite you to theirs.")
                      : t(
                          "A group can be for anything: revision, climbing, a language. Find one near you, or start your own.",
                        )
                  }
                >
                  {make}
                  {!isChild && (
                    <ButtonLink to="/groups/discover#groups" look="main">
                      {t("Find a group")}
                    </ButtonLink>
                  )}
                </Empty>
              ) : (
                <Section title={t("Your groups")}>
                  <ul className="rows">
                    {own.map(({ group, alerts: { unread, requests, reports } }) => (
                      <GroupRow
                        key={group.id}
                        group={group}
                        end={
                          unread + requests + reports > 0 ? <Count of={unread + requests + reports} what="new" /> : null
                        }
                      />
                    ))}
                  </ul>
                  {make}
                </Section>
              )}
              <Pending title={t("Waiting for your parent")} groups={standing("held")} />
              <Pending title={t("Waiting for an answer")} groups={standing("asked")} />
            </>
          );
        }}
      </Fetched>
      <ul className="rows">{moreRows}</ul>
    </GroupsFrame>
  );
}

function Pending({ title, groups }: { title: string; groups: Group[] }): ReactElement | null {
  if (groups.length === 0) return null;
  return (
    <Section title={title}>
      <ul className="rows">
        {groups.map((group) => (
          <GroupRow key={group.id} group={group} />
        ))}
      </ul>
    </Section>
  );
}
