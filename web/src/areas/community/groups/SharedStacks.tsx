import { type ReactElement, useState } from "react";
import { syncNow } from "../../../device/account";
import { Fetched, More } from "../../../device/data/Fetched";
import { request } from "../../../device/data/request";
import { usePages } from "../../../device/data/useRemote";
import { count, t } from "../../../text/words";
import { Button, IconButton } from "../../../ui/Button";
import { Confirm, Dialog } from "../../../ui/Dialog";
import { Link } from "../../../ui/Link";
import { report } from "../../../ui/report";
import { Section } from "../../../ui/Screen";
import { StackCover } from "../../cards/stacks/StackCover";
import { StackChoices } from "./StackChoices";
import { WithGroup } from "./WithGroup";

export function SharedStacksScreen({ id }: { id: string }): ReactElement {
  return (
    <WithGroup id={id} title={t("Shared stacks")}>
      {() => <SharedStacks group={id} leads title={t("From members")} />}
    </WithGroup>
  );
}

interface Props {
  group: string;
  /** Whether the learner may add one, as any member of a group may, and the tutor of a class. */
  leads: boolean;
  title?: string;
}

export function SharedStacks({ group, leads, title = t("Shared stacks") }: Props): ReactElement {
  const list = usePages("GET /api/v1/groups/:id/stacks", undefined, group);
  const [isChoosing, setChoosing] = useState(false);
  const [doomed, setDoomed] = useState<{ id: string; title: string } | null>(null);

  function share({ id }: { id: string }): void {
    setChoosing(false);
    // A stack that was made a moment ago may not have reached the server.
    const sharing = syncNow().then(() =>
      request("PUT /api/v1/groups/:id/stacks/:stack", undefined, { id: [group, id] }),
    );
    void report(sharing, t("It is shared. Your progress stays private."));
  }

  function remove(id: string): void {
    setDoomed(null);
    void report(request("DELETE /api/v1/groups/:id/stacks/:stack", undefined, { id: [group, id] }));
  }

  return (
    <Section
      title={title}
      tools={
        leads && (
          <Button look="quiet" icon="plus" onClick={() => setChoosing(true)}>
            {t("Share a stack")}
          </Button>
        )
      }
    >
      <Fetched from={list}>
        {({ items }) =>
          items.length === 0 ? (
            <p className="soft">
              {t("Nothing is shared yet. Every member can follow or copy a stack that is shared here.")}
            </p>
          ) : (
            <ul className="rows">
              {items.map((stack) => (
                <li key={stack.id} className="row">
                  <StackCover stack={{ ...stack, frontLanguage: "", backLanguage: "" }} />
                  <span className="grow">
                    <Link to={`/library/${stack.id}`} className="row-title">
                      <bdi>{stack.title}</bdi>
                    </Link>
                    <span className="soft small block">
                      {count(stack.cards, "card")}
                      {" · "}
                      <bdi>{stack.owner.person.name}</bdi>
                    </span>
                  </span>
                  {stack.canRemove && (
                    <IconButton
                      icon="close"
                      label={t("Stop sharing {title}", { title: stack.title })}
                      onClick={() => setDoomed(stack)}
                    />
                  )}
                </li>
              ))}
            </ul>
          )
        }
      </Fetched>
      <More of={list} />
      {isChoosing && (
        <Dialog title={t("Share a stack")} onClose={() => setChoosing(false)}>
          <StackChoices onChoose={share} />
        </Dialog>
      )}
      {doomed && (
        <Confirm
          title={t("Stop sharing “{title}”?", { title: doomed.title })}
          action={t("Stop sharing")}
          onConfirm={() => remove(doomed.id)}
          onClose={() => setDoomed(null)}
        >
          {t("Members who followed or copied it keep the cards that they have.")}
        </Confirm>
      )}
    </Section>
  );
}
