import type { ReactElement } from "react";
import { Avatar } from "../friends/Avatar";
import { Emblem } from "../groups/parts";
import type { Chat } from "./useChat";

export function ChatEmblem({ chat }: { chat: Chat }): ReactElement {
  const { kind, title, picture, link } = chat;
  if (kind === "direct") return <Avatar person={{ id: link.slice(-36), name: title, picture }} />;
  return <Emblem of={chat} icon={kind === "meetup" ? "calendar" : "people"} />;
}
