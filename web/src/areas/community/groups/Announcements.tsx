import { type ReactElement, useState } from "react";
import { More } from "../../../device/data/Fetched";
import { request } from "../../../device/data/request";
import { usePages } from "../../../device/data/useRemote";
import { dateAndTime } from "../../../text/formats";
import { t } from "../../../text/words";
import { Button, IconButton } from "../../../ui/Button";
import { Confirm, Dialog } from "../../../ui/Dialog";
import { Form } from "../../../ui/Form";
import { LongField } from "../../../ui/LongField";
import { report } from "../../../ui/report";
import { Section } from "../../../ui/Screen";
import { CompanionName } from "./parts";
import { Words } from "./Words";

const atFirst = 2;

export function Announcements({ group, leads }: { group: string; leads: boolean }): ReactElement | null {
  const list = usePages("GET /api/v1/groups/:id/announcements", undefined, group);
  const [isWhole, setWhole] = useState(false);
  const [isWriting, setWriting] = useState(false);
  const [doomed, setDoomed] = useState("");
  const items = list.value?.items ?? [];
  if (items.length === 0 && !leads) return null;

  function remove(): void {
    setDoomed("");
    void report(request("DELETE /api/v1/groups/:id/announcements/:announcement", undefined, { id: [group, doomed] }));
  }

  return (
    <Section
      title={t("Announcements")}
      tools={
        leads && (
          <Button look="quiet" icon="plus" onClick={() => setWriting(true)}>
            {t("Announce")}
          </Button>
        )
      }
    >
      {list.value && items.length === 0 && <p className="soft">{t("What you announce goes to every member.")}</p>}
      <ul className="pile">
        {items.slice(0, isWhole ? undefined : atFirst).map(({ id, author, text, at }) => (
          <li key={id} className="panel pile tight">
            <div className="spread unbroken">
              <p className="small">
                <CompanionName who={author} /> <span className="soft">· {dateAndTime(at)}</span>
              </p>
              {leads && <IconButton icon="trash" label={t("Delete announcement")} onClick={() => setDoomed(id)} />}
            </div>
            <Words text={text} />
          </li>
        ))}
      </ul>
      {isWhole ? (
        <More of={list} />
      ) : (
        items.length > atFirst && <Button onClick={() => setWhole(true)}>{t("Show older announcements")}</Button>
      )}
      {isWriting && <Writing group={group} onClose={() => setWriting(false)} />}
      {doomed && (
        <Confirm
          title={t("Delete this announcement?")}
          action={t("Delete")}
          isDanger
          onConfirm={remove}
          onClose={() => setDoomed("")}
        >
          {t("It will go for everyone.")}
        </Confirm>
      )}
    </Section>
  );
}

function Writing({ group, onClose }: { group: string; onClose: () => void }): ReactElement {
  const [text, setText] = useState("");

  async function post(): Promise<void> {
    await request("POST /api/v1/groups/:id/announcements", { text }, { id: group });
    onClose();
  }

  return (
    <Dialog title={t("New announcement")} onClose={onClose}>
      <Form action={t("Post|verb: publish an announcement")} onSubmit={post}>
        <LongField
          label={t("Announcement")}
          hint={t("Every member gets a notification.")}
          value={text}
          onChange={setText}
        />
      </Form>
    </Dialog>
  );
}
