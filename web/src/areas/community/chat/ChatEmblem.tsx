import type { ReactElement } from "react";
import { Emblem } from "../groups/parts";
import { Avatar } from "../people/Avatar";
import type { Chat } from "./thread";

export function ChatEmblem({ chat }: { chat: Chat }): ReactElement {
  const { kind, title, picture, link } = chat;
  if (kind === "direct") return <Avatar person={{ id: link.slice(-36), name: title, picture }} />;
  return <Emblem of={chat} icon={kind === "meetup" ? "calendar" : "people"} />;
}
