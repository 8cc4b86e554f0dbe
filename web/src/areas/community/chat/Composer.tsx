import { type FormEvent, type KeyboardEvent, type ReactElement, useLayoutEffect, useRef, useState } from "react";
import { syncNow } from "../../../device/account";
import { api } from "../../../device/api";
import { Fetched, More } from "../../../device/data/Fetched";
import { usePages } from "../../../device/data/useRemote";
import { newId } from "../../../device/ids";
import { readLocal, writeLocal } from "../../../device/localStore";
import { t } from "../../../text/words";
import { Button, IconButton } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { FileButton } from "../../../ui/FileButton";
import { attemptAsync as attempt } from "../../../ui/Toast";
import { pictureTypes } from "../groups/fields";
import { StackChoices } from "../groups/StackChoices";
import { DateTile } from "../meetups/MeetupRow";
import { dayAndTime } from "../meetups/when";
import { acknowledge, queue } from "./outbox";
import type { Chat } from "./thread";

const longest = 4000;

export function Composer({ chat, me }: { chat: Chat; me: string }): ReactElement {
  const draft = `draft.${me}.${chat.id}`;
  const [text, setText] = useState(() => readLocal<string>(draft) ?? "");
  const [step, setStep] = useState<"menu" | "stack" | "meetup" | null>(null);
  const [isUploading, setUploading] = useState(false);
  const box = useRef<HTMLTextAreaElement>(null);

  // The box grows with its text, which not every browser can do by itself.
  useLayoutEffect(() => {
    if (!box.current) return;
    box.current.style.height = "";
    if (text) box.current.style.height = `${box.current.scrollHeight + 3}px`;
  }, [text]);

  function type(next: string): void {
    setText(next);
    writeLocal(draft, next || null);
  }

  function showEnd(): void {
    setStep(null);
    document.querySelector(".chat-scroll")?.scrollTo(0, 0);
  }

  function send(event: FormEvent): void {
    event.preventDefault();
    if (!text.trim()) return;
    queue(chat.id, { text: text.trim() });
    type("");
    showEnd();
    box.current?.focus();
  }

  function onKeyDown(event: KeyboardEvent): void {
    // On a touch screen Enter makes a new line.
    const sends = !event.shiftKey && !matchMedia("(pointer: coarse)").matches;
    if (event.key === "Enter" && sends) send(event);
  }

  async function sendPicture(file: File): Promise<void> {
    showEnd();
    setUploading(true);
    await attempt(async () => {
      const message = await api("PUT /api/v1/chats/:id/pictures/:message", file, {
        id: [chat.id, newId()],
        account: me,
      });
      await acknowledge(me, chat.id, message);
    });
    setUploading(false);
  }

  async function sendLink(kind: "stack" | "meetup", id: string, title: string): Promise<void> {
    showEnd();
    // A stack that was made a moment ago may not have reached the server.
    if (kind === "stack") await syncNow();
    queue(chat.id, { [kind]: id }, title);
  }

  return (
    <>
      <p className="soft small" role="status">
        {isUploading && t("Sending your picture…")}
      </p>
      <form className="composer" onSubmit={send}>
        <IconButton icon="plus" label={t("Send a picture, stack or event")} onClick={() => setStep("menu")} />
        <textarea
          ref={box}
          rows={1}
          dir="auto"
          aria-label={t("Message|noun: the box to write in")}
          placeholder={t("Message|noun: the box to write in")}
          maxLength={longest}
          value={text}
          onChange={(event) => type(event.target.value)}
          onKeyDown={onKeyDown}
        />
        <IconButton type="submit" icon="send" label={t("Send")} aria-disabled={!text.trim()} />
      </form>
      {step === "menu" && (
        <Dialog title={t("Send something")} onClose={() => setStep(null)}>
          <FileButton label={t("A picture")} icon="picture" accept={pictureTypes} onChoose={sendPicture} />
          <Button icon="cards" onClick={() => setStep("stack")}>
            {t("A stack")}
          </Button>
          <Button icon="calendar" onClick={() => setStep("meetup")}>
            {t("An event")}
          </Button>
        </Dialog>
      )}
      {step === "stack" && (
        <Dialog title={t("Send a stack")} onClose={() => setStep(null)}>
          {chat.kind === "group" && <p className="soft">{t("Sending one of yours also shares it with the group.")}</p>}
          <StackChoices onChoose={({ id, title }) => sendLink("stack", id, title)} />
        </Dialog>
      )}
      {step === "meetup" && (
        <Dialog title={t("Send an event")} onClose={() => setStep(null)}>
          <MeetupChoices onChoose={(id, name) => sendLink("meetup", id, name)} />
        </Dialog>
      )}
    </>
  );
}

function MeetupChoices({ onChoose }: { onChoose: (id: string, name: string) => void }): ReactElement {
  const meetups = usePages("GET /api/v1/meetups");
  return (
    <Fetched from={meetups}>
      {({ items }) =>
        items.length === 0 ? (
          <p className="soft">{t("Events that you host or are going to will show here.")}</p>
        ) : (
          <>
            <ul className="rows">
              {items.map((meetup) => (
                <li key={meetup.id}>
                  <button type="button" className="row" onClick={() => onChoose(meetup.id, meetup.name)}>
                    <DateTile of={meetup} />
                    <span className="grow">
                      <bdi className="row-title">{meetup.name}</bdi>
                      <span className="soft small block">{dayAndTime(meetup.startsAt)}</span>
                    </span>
                  </button>
                </li>
              ))}
            </ul>
            <More of={meetups} />
          </>
        )
      }
    </Fetched>
  );
}
