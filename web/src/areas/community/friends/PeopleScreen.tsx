import type { ReactElement } from "react";
import { Fetched, More } from "../../../device/data/Fetched";
import { request } from "../../../device/data/request";
import { usePages, useRemote } from "../../../device/data/useRemote";
import { t } from "../../../text/words";
import { Button, ButtonLink } from "../../../ui/Button";
import { Row } from "../../../ui/Row";
import { report } from "../../../ui/report";
import { Section } from "../../../ui/Screen";
import { Avatar, type Person, PersonRow } from "../people/Avatar";
import { Partings } from "../safety/Partings";
import { ReportButton } from "../safety/ReportButton";
import { FriendsFrame, NoFriends } from "./FriendsFrame";
import { Requests } from "./Requests";

export function PeopleScreen(): ReactElement {
  const friends = usePages("GET /api/v1/friends");
  const requests = useRemote("GET /api/v1/friend-requests").value;
  return (
    <FriendsFrame part="people">
      <Requests people={requests?.received} tie="asking" />
      <Fetched from={friends}>
        {({ items }) =>
          items.length === 0 ? (
            <NoFriends text={t("Swap codes with someone you know, and they will show up here.")} />
          ) : (
            <Section
              title={t("Your friends")}
              tools={
                <ButtonLink to="/friends/add" look="quiet">
                  {t("Add a friend")}
                </ButtonLink>
              }
            >
              <ul className="rows">
                {items.map((each) => (
                  <Row key={each.id} to={`/people/${each.id}`} cover={<Avatar person={each} />} title={each.name} />
                ))}
              </ul>
              <More of={friends} />
            </Section>
          )
        }
      </Fetched>
      <Requests people={requests?.sent} tie="asked" />
      <Blocked />
      <Partings />
    </FriendsFrame>
  );
}

function Blocked(): ReactElement | null {
  const blocked = usePages("GET /api/v1/blocks");
  if (!blocked.value?.items.length) return null;

  function unblock({ id }: Person): void {
    void report(
      request("DELETE /api/v1/blocks/:id", undefined, { id }),
      t("Unblocked. You are not friends again yet."),
    );
  }

  return (
    <Section title={t("Blocked")}>
      <ul className="rows">
        {blocked.value.items.map((person) => (
          <PersonRow key={person.id} person={person} isPlain>
            <ReportButton kind="person" id={person.id} name={person.name} />
            <Button aria-label={t("Unblock {name}", { name: person.name })} onClick={() => unblock(person)}>
              {t("Unblock")}
            </Button>
          </PersonRow>
        ))}
      </ul>
      <More of={blocked} />
    </Section>
  );
}
