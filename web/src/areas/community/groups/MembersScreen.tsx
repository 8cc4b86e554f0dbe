import { type ReactElement, useState } from "react";
import { Fetched, More } from "../../../device/data/Fetched";
import { request } from "../../../device/data/request";
import { usePages, useRemote } from "../../../device/data/useRemote";
import { count, joined, plural, t } from "../../../text/words";
import { Button, IconButton } from "../../../ui/Button";
import { CopyLink } from "../../../ui/CopyLink";
import { Dialog } from "../../../ui/Dialog";
import { Section } from "../../../ui/Screen";
import { CompanionRow } from "./CompanionRow";
import { FriendChoices } from "./FriendChoices";
import { InviteButton } from "./InviteButton";
import { type Member, MemberDialog, roleNames } from "./MemberDialog";
import { Outsiders } from "./Outsiders";
import { type Group, leads } from "./parts";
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
  const isAdult = useRemote("GET /api/v1/profile").value?.ageGroup === "adult";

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
      {(isPublic || isAdult) && (
        <CopyLink
          path={`/groups/${id}`}
          label={t("Or send the link")}
          hint={isPublic ? t("Whoever opens it can join.") : t("Whoever opens it can ask to join.")}
        />
      )}
    </Dialog>
  );
}
