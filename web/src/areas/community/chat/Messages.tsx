import { type ReactElement, useState } from "react";
import { t } from "../../../text/words";
import { Button, IconButton } from "../../../ui/Button";
import { useCell } from "../../../ui/cell";
import { Icon } from "../../../ui/Icon";
import { Link } from "../../../ui/Link";
import { CompanionName } from "../groups/parts";
import { Words } from "../groups/Words";
import { clock, dayName } from "../meetups/when";
import { Avatar } from "../people/Avatar";
import { MessageOptions } from "./MessageOptions";
import { discard, isHeldUp, type Message, retry, type Unsent } from "./outbox";
import type { Chat } from "./thread";

/** Milliseconds within which one person's messages stand under one name. */
const run = 5 * 60_000;

interface Props {
  chat: Chat;
  messages: Message[];
  me: string;
  onChange: () => void;
}

export function Messages({ chat, messages: inArrivalOrder, me, onChange }: Props): ReactElement {
  // A message that the server lost, and had back, arrives after later ones.
  const messages = [...inArrivalOrder].sort((one, other) => Date.parse(one.at) - Date.parse(other.at));
  const [chosen, setChosen] = useState<Message | null>(null);
  const isOwn = (message: Message): boolean => message.author.person.id === me;
  const firstUnread = chat.unread > 0 && messages.find((each) => each.number > chat.readUpTo && !isOwn(each));
  return (
    <>
      <div role="log" className="messages">
        {messages.map((message, index) => {
          const before = messages[index - 1];
          const isNewDay = !before || new Date(before.at).toDateString() !== new Date(message.at).toDateString();
          const continues =
            !isNewDay &&
            message !== firstUnread &&
            before.author.person.id === message.author.person.id &&
            Date.parse(message.at) - Date.parse(before.at) < run;
          return (
            <div key={message.id}>
              {isNewDay && <p className="chat-line">{dayName(message.at)}</p>}
              {message === firstUnread && <p className="chat-line is-new">{t("New messages")}</p>}
              <Bubble
                message={message}
                isOwn={isOwn(message)}
                isNamed={!continues && !isOwn(message) && chat.kind !== "direct"}
                continues={continues}
                onChoose={() => setChosen(message)}
              />
            </div>
          );
        })}
      </div>
      {chosen && (
        <MessageOptions
          message={chosen}
          isOwn={isOwn(chosen)}
          moderates={chat.moderates}
          onChange={onChange}
          onClose={() => setChosen(null)}
        />
      )}
    </>
  );
}

interface BubbleProps {
  message: Message;
  isOwn: boolean;
  isNamed: boolean;
  continues: boolean;
  onChoose: () => void;
}

function Bubble({ message, isOwn, isNamed, continues, onChoose }: BubbleProps): ReactElement {
  const { author, text, attachment, picture, isDeleted, at } = message;
  const { name } = author.person;
  return (
    <div className={["message", isOwn && "is-own", continues && "continues"].filter(Boolean).join(" ")}>
      {isNamed ? (
        <p className="message-author small">
          <Avatar person={author.person} />
          <CompanionName who={author} />
        </p>
      ) : (
        <span className="unseen">{isOwn ? t("From you:") : t("From {name}:", { name })}</span>
      )}
      <div className="message-body">
        <div className={isDeleted ? "bubble is-gone" : "bubble"}>
          {isDeleted && <p>{t("This message was deleted.")}</p>}
          {picture && (
            <a href={picture.address} target="_blank" rel="noopener">
              <img
                src={picture.address}
                width={picture.width}
                height={picture.height}
                alt={isOwn ? t("Sent by you") : t("Sent by {name}", { name })}
                loading="lazy"
              />
            </a>
          )}
          {attachment && (
            <Link to={attachment.link} className="attachment">
              <Icon name={attachment.link.startsWith("/events") ? "calendar" : "cards"} />
              <bdi>{attachment.title}</bdi>
            </Link>
          )}
          {text && <Words text={text} />}
          <time dateTime={at}>{clock(at)}</time>
        </div>
        {!isDeleted && (
          <IconButton
            icon="more"
            label={isOwn ? t("Options for the message from you") : t("Options for the message from {name}", { name })}
            onClick={onChoose}
          />
        )}
      </div>
    </div>
  );
}

export function UnsentMessage({ message: { body, title, problem } }: { message: Unsent }): ReactElement {
  const isWaiting = useCell(isHeldUp);
  return (
    <div className="message is-own continues">
      <div className="message-body">
        <div className="bubble is-unsent">
          {title && <bdi className="attachment">{title}</bdi>}
          {body.text && <Words text={body.text} />}
          {problem ? (
            <>
              <p className="bad-text small" role="alert">
                {t("Not sent. {problem}", { problem })}
              </p>
              <Button look="quiet" onClick={() => retry(body.id)}>
                {t("Try again")}
              </Button>
            </>
          ) : (
            <span className="soft small block">{isWaiting ? t("Waiting to send") : t("Sending…")}</span>
          )}
        </div>
        {(problem || isWaiting) && (
          <IconButton icon="trash" label={t("Do not send")} onClick={() => discard(body.id)} />
        )}
      </div>
    </div>
  );
}
