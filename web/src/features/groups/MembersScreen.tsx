import { type ReactElement, useState } from "react";
import { rich } from "../../text/rich";
import { count, joined, plural, t } from "../../text/words";
import { Button, IconButton } from "../../ui/Button";
import { CopyLink } from "../../ui/CopyLink";
import { Dialog } from "../../ui/Dialog";
import { Section } from "../../ui/Screen";
import { Fetched, More } from "../friends/Fetched";
import { report, request, usePages, useRemote } from "../friends/remote";
import { CompanionRow } from "./CompanionRow";
import { FriendChoices } from "./FriendChoices";
import { InviteButton } from "./InviteButton";
import { type Member, MemberDialog, roleNames } from "./MemberDialog";
import { type Group, leads, useIsChild } from "./parts";
import { WithGroup } from "./WithGroup";

export function MembersScreen({ id, me }: { id: string; me: string }): ReactElement {
  return (
    <WithGroup id={id} title={t("Members")}>
      {(group) => (
        <>
          {leads(group) && <Outsiders id={id} standings={["asked"]} />}
          <Members group={group} me={me} />
          {leads(group) && <Outsiders id={id} standings={["invited", "banned"]} />}
        </>
      )}
    </WithGroup>
  );
}

function Members({ group, me }: { group: Group; me: string }): ReactElement {
  const members = usePages("GET /api/v1/groups/:id/members", undefined, group.id);
  const [chosen, setChosen] = useState<Member | null>(null);
  const [isInviting, setInviting] = useState(false);
  const size = group.details?.size ?? 0;
  const hidden = members.value && !members.value.next ? size - members.value.items.length : 0;
  return (
    <Section
      title={count(size, "member")}
      tools={
        (group.isPublic || leads(group)) && (
          <Button look="quiet" icon="plus" onClick={() => setInviting(true)}>
            {t("Invite")}
          </Button>
        )
      }
    >
      <Fetched from={members}>
        {({ items }) => (
          <ul className="rows">
            {items.map((member) => {
              const { id, name } = member.who.person;
              return (
                <CompanionRow key={id} who={member.who} detail={joined(id === me && t("You"), roleNames[member.role])}>
                  {id !== me && (
                    <IconButton
                      icon="more"
                      label={t("Options for {name}", { name })}
                      onClick={() => setChosen(member)}
                    />
                  )}
                </CompanionRow>
              );
            })}
          </ul>
        )}
      </Fetched>
      <More of={members} isEndless />
      {hidden > 0 && (
        <p className="soft small">
          {plural(hidden, "{n} other is not shown, for privacy.", "{n} others are not shown, for privacy.")}
        </p>
      )}
      {chosen && <MemberDialog group={group} member={chosen} onClose={() => setChosen(null)} />}
      {isInviting && <Inviting group={group} onClose={() => setInviting(false)} />}
    </Section>
  );
}

function Inviting({ group: { id, isPublic }, onClose }: { group: Group; onClose: () => void }): ReactElement {
  const members = useRemote("GET /api/v1/groups/:id/members", { id, query: { limit: "1000" } }).value?.items ?? [];
  const [invited, setInvited] = useState<string[]>([]);
  const isChild = useIsChild();

  async function invite(friend: string): Promise<void> {
    await request("PUT /api/v1/groups/:id/invitations/:person", undefined, { id: [id, friend] });
    setInvited((others) => [...others, friend]);
  }

  return (
    <Dialog title={t("Invite people")} onClose={onClose}>
      <FriendChoices>
        {(friend) => (
          <InviteButton
            name={friend.name}
            state={
              members.some(({ who }) => who.person.id === friend.id)
                ? t("Member")
                : invited.includes(friend.id) && t("Invited")
            }
            invite={() => invite(friend.id)}
          />
        )}
      </FriendChoices>
      {!isChild && (
        <CopyLink
          path={`/groups/${id}`}
          label={t("Or send the link")}
          hint={isPublic ? t("Whoever opens it can join.") : t("Whoever opens it can ask to join.")}
        />
      )}
    </Dialog>
  );
}

const unseen = <span className="unseen" />;
const headings = { asked: t("Asking to join"), invited: t("Invited"), banned: t("Banned") };

function Outsiders({ id, standings }: { id: string; standings: (keyof typeof headings)[] }): ReactElement {
  const all = useRemote("GET /api/v1/groups/:id/outsiders", { id, query: { limit: "1000" } }).value?.items ?? [];

  function answer(verb: "accept" | "decline", person: string): void {
    void report(request(`POST /api/v1/groups/:id/requests/:person/${verb}`, undefined, { id: [id, person] }));
  }

  function clear(person: string): void {
    void report(request("DELETE /api/v1/groups/:id/outsiders/:person", undefined, { id: [id, person] }));
  }

  return (
    <>
      {standings.map((standing) => {
        const people = all.filter((each) => each.standing === standing);
        if (people.length === 0) return null;
        return (
          <Section key={standing} title={headings[standing]}>
            <ul className="rows">
              {people.map(({ who, who: { person } }) => (
                <CompanionRow key={person.id} who={who}>
                  {standing === "asked" ? (
                    <>
                      <Button
                        aria-label={t("Decline {name}", { name: person.name })}
                        onClick={() => answer("decline", person.id)}
                      >
                        {t("Decline")}
                      </Button>
                      <Button
                        look="good"
                        aria-label={t("Approve {name}", { name: person.name })}
                        onClick={() => answer("accept", person.id)}
                      >
                        {t("Approve")}
                      </Button>
                    </>
                  ) : (
                    <Button onClick={() => clear(person.id)}>
                      {standing === "banned"
                        ? rich("Lift ban<unseen> for {name}</unseen>", { unseen, name: person.name })
                        : rich("Take back<unseen> for {name}</unseen>", { unseen, name: person.name })}
                    </Button>
                  )}
                </CompanionRow>
              ))}
            </ul>
          </Section>
        );
      })}
    </>
  );
}
