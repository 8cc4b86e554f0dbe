import type { ReactElement } from "react";
import { joined, t } from "../../../text/words";
import { Icon } from "../../../ui/Icon";
import { Row } from "../../../ui/Row";
import { Count } from "../groups/parts";
import { clockOrDay, shortDay } from "../meetups/when";
import { ChatEmblem } from "./ChatEmblem";
import type { Chat } from "./thread";

export function ChatRow({ chat, isOpen }: { chat: Chat; isOpen?: boolean }): ReactElement {
  const { id, kind, title, startsAt, last, unread, isMuted } = chat;
  return (
    <Row
      to={`/chats/${id}`}
      isCurrent={isOpen}
      cover={<ChatEmblem chat={chat} />}
      title={joined(title, startsAt && shortDay(startsAt))}
      detail={
        last && (
          <span className="one-line">
            {kind !== "direct" && <bdi>{last.author.person.name}: </bdi>}
            <bdi>{last.text.slice(0, 120) || last.attachment?.title || t("A picture")}</bdi>
          </span>
        )
      }
      end={
        <span className="chat-end soft small">
          {last && clockOrDay(last.at)}
          {isMuted && (
            <span>
              <Icon name="mute" />
              <span className="unseen">{t("Muted")}</span>
            </span>
          )}
          {unread > 0 && !isMuted && <Count of={unread} what="unread" />}
        </span>
      }
    />
  );
}
