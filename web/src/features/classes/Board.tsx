import type { ReactElement } from "react";
import { Cover, Row } from "../../ui/Row";
import { Announcements } from "../groups/Announcements";
import { SharedStacks } from "../groups/SharedStacks";
import { GroupMeetups } from "../meetups/GroupMeetups";
import type { Classroom } from "./classData";

/** What a class has because it is a group. */
export function Board({ classroom: { id, isTutor, hasChat } }: { classroom: Classroom }): ReactElement {
  return (
    <>
      {hasChat && (
        <ul className="rows">
          <Row to={`/chats/${id}`} cover={<Cover icon="speech" tint={2} />} title="Class chat" />
        </ul>
      )}
      <Announcements group={id} leads={isTutor} />
      <SharedStacks group={id} leads={isTutor} />
      <GroupMeetups group={id} leads={isTutor} />
    </>
  );
}
