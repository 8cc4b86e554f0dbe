import { type ReactElement, useState } from "react";
import { Fetched, More } from "../../../device/data/Fetched";
import { usePages } from "../../../device/data/useRemote";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Empty } from "../../../ui/Empty";
import { FriendChoices } from "../groups/FriendChoices";
import { GroupsFrame, useChatNews } from "../groups/GroupsFrame";
import { useIsChild } from "../groups/parts";
import { ChatRow } from "./ChatRow";
import { MessageButton } from "./MessageButton";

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
