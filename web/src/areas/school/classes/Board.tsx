import type { ReactElement } from "react";
import { useRemote } from "../../../device/data/useRemote";
import { t } from "../../../text/words";
import { Cover, Row } from "../../../ui/Row";
import { Announcements } from "../../community/groups/Announcements";
import { useChatNews } from "../../community/groups/GroupsFrame";
import { Count, useGroupStyles } from "../../community/groups/parts";
import { SharedStacks } from "../../community/groups/SharedStacks";
import { GroupMeetups } from "../../community/meetups/GroupMeetups";
import type { Classroom } from "./classData";

/** What a class has because it is a group. */
export function Board({ classroom: { id, isTutor, hasChat } }: { classroom: Classroom }): ReactElement {
  useGroupStyles();
  const alerts = useChatNews(useRemote("GET /api/v1/groups/:id/alerts", { id })).value;
  const { unread, reports } = alerts ?? { unread: 0, reports: 0 };
  return (
    <>
      {(hasChat || reports > 0) && (
        <ul className="rows">
          {hasChat && (
            <Row
              to={`/chats/${id}`}
              cover={<Cover icon="speech" />}
              title={t("Class chat")}
              end={unread > 0 ? <Count of={unread} what="unread" /> : null}
            />
          )}
          {reports > 0 && (
            <Row
              to={`/groups/${id}/reports`}
              cover={<Cover icon="shield" />}
              title={t("Reported messages")}
              end={<Count of={reports} what="waiting" />}
            />
          )}
        </ul>
      )}
      <Announcements group={id} leads={isTutor} />
      <SharedStacks group={id} leads={isTutor} />
      <GroupMeetups group={id} leads={isTutor} />
    </>
  );
}
