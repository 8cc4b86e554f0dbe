import { type ReactElement, useLayoutEffect, useRef } from "react";
import { Fetched, More } from "../../../device/data/Fetched";
import { usePages } from "../../../device/data/useRemote";
import { t } from "../../../text/words";
import { useChatNews } from "../groups/GroupsFrame";
import { ChatRow } from "./ChatRow";

/** Each chat is a screen of its own, and the list must not jump from one to the next. */
let scrolled = 0;

/** The list of chats, beside the one that is open. */
export function ChatsPane({ open }: { open: string }): ReactElement {
  const chats = useChatNews(usePages("GET /api/v1/chats"));
  const pane = useRef<HTMLElement>(null);
  const isLoaded = chats.value !== null;
  useLayoutEffect(() => {
    if (isLoaded) pane.current?.scrollTo(0, scrolled);
  }, [isLoaded]);
  return (
    <nav
      ref={pane}
      className="chats-pane pile"
      aria-label={t("Chats")}
      onScroll={(event) => {
        scrolled = event.currentTarget.scrollTop;
      }}
    >
      <strong className="large">{t("Chats")}</strong>
      <Fetched from={chats} isQuiet>
        {({ items }) =>
          items.length === 0 ? (
            <p className="soft">{t("Every group and event has a chat. They show here once someone writes.")}</p>
          ) : (
            <ul>
              {items.map((chat) => (
                <ChatRow key={chat.id} chat={chat} isOpen={chat.id === open} />
              ))}
            </ul>
          )
        }
      </Fetched>
      <More of={chats} />
    </nav>
  );
}
