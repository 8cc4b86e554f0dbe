import { type ReactElement, useState } from "react";
import { Fetched, More } from "../../../device/data/Fetched";
import { usePages } from "../../../device/data/useRemote";
import { joined, t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Empty } from "../../../ui/Empty";
import { Icon } from "../../../ui/Icon";
import { Row } from "../../../ui/Row";
import { FriendChoices } from "../groups/FriendChoices";
import { GroupsFrame, useChatNews } from "../groups/GroupsFrame";
import { Count, useIsChild } from "../groups/parts";
import { clockOrDay, shortDay } from "../meetups/when";
import { ChatEmblem } from "./ChatEmblem";
import { MessageButton } from "./MessageButton";
import type { Chat } from "./thread";

export function ChatsScreen(): ReactElement {
  const chats = useChatNews(usePages("GET /api/v1/chats"));
  const [isChoosing, setChoosing] = useState(false);
  const start = !useIsChild() && (
    <Button look="main" icon="pencil" onClick={() => setChoosing(true)}>
      {t("Message a friend")}
    </Button>
  );
  return (
    <GroupsFrame part="chats">
      <Fetched from={chats}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty
              icon="speech"
              title={t("No chats yet")}
              text={t("Every group and event has a chat. They show here once someone writes.")}
            >
              {start}
            </Empty>
          ) : (
            <div className="pile">
              <ul className="rows">
                {items.map((chat) => (
                  <ChatRow key={chat.id} chat={chat} />
                ))}
              </ul>
              <More of={chats} />
              {start}
            </div>
          )
        }
      </Fetched>
      {isChoosing && (
        <Dialog title={t("Message a friend")} onClose={() => setChoosing(false)}>
          <FriendChoices>{({ id, name }) => <MessageButton friend={id} name={name} />}</FriendChoices>
        </Dialog>
      )}
    </GroupsFrame>
  );
}

function ChatRow({ chat }: { chat: Chat }): ReactElement {
  const { id, kind, title, startsAt, last, unread, isMuted } = chat;
  return (
    <Row
      to={`/chats/${id}`}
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
