import type { ReactElement } from "react";
import { SearchScreen } from "../../../app/search/SearchScreen";
import { account } from "../../../device/account";
import { useCell } from "../../../device/cell";
import { t } from "../../../text/words";
import { Screen } from "../../../ui/Screen";
import { SignUpOffer } from "../../accounts/account/SignUpOffer";
import { ClassesRow } from "../../school/classes/ClassesRow";
import { ChatScreen } from "../chat/ChatScreen";
import { ChatsScreen } from "../chat/ChatsScreen";
import { CalendarScreen } from "../meetups/CalendarScreen";
import { DiscoverScreen } from "../meetups/DiscoverScreen";
import { EditMeetupScreen, NewMeetupScreen } from "../meetups/MeetupFormScreen";
import { MeetupScreen } from "../meetups/MeetupScreen";
import { MeetupsScreen } from "../meetups/MeetupsScreen";
import { GroupReportsScreen, OperatorReportsScreen } from "../safety/ReportsScreen";
import { EditGroupScreen, NewGroupScreen } from "./GroupFormScreen";
import { GroupLeaderboardScreen } from "./GroupLeaderboardScreen";
import { GroupScreen } from "./GroupScreen";
import { GroupsScreen } from "./GroupsScreen";
import { MembersScreen } from "./MembersScreen";
import { useGroupStyles } from "./parts";
import type { GroupsPattern } from "./routes";
import { SharedStacksScreen } from "./SharedStacks";

const screens: Record<GroupsPattern, (id: string, me: string) => ReactElement> = {
  "/groups": () => <GroupsScreen />,
  "/groups/events": () => <MeetupsScreen />,
  "/groups/discover": (_, me) => <DiscoverScreen me={me} />,
  "/groups/chats": () => <ChatsScreen />,
  "/groups/search": () => <SearchScreen />,
  "/groups/calendar": () => <CalendarScreen />,
  "/groups/new": () => <NewGroupScreen />,
  "/groups/*": (id) => <GroupScreen id={id} />,
  "/groups/*/edit": (id) => <EditGroupScreen id={id} />,
  "/groups/*/members": (id, me) => <MembersScreen id={id} me={me} />,
  "/groups/*/stacks": (id) => <SharedStacksScreen id={id} />,
  "/groups/*/leaderboard": (id) => <GroupLeaderboardScreen id={id} />,
  "/groups/*/reports": (id) => <GroupReportsScreen id={id} />,
  "/groups/*/new-event": (id) => <NewMeetupScreen group={id} />,
  "/events/new": () => <NewMeetupScreen />,
  "/events/*": (id, me) => <MeetupScreen id={id} me={me} />,
  "/events/*/edit": (id) => <EditMeetupScreen id={id} />,
  "/chats/*": (id, me) => <ChatScreen id={id} me={me} />,
  "/operator/reports": () => <OperatorReportsScreen />,
};

/** Every screen here needs an account, so a guest is invited to make one. */
export default function Screens({ pattern, id }: { pattern: GroupsPattern; id: string }): ReactElement {
  useGroupStyles();
  const learner = useCell(account);
  if (learner) return screens[pattern](id, learner.id);
  return (
    <Screen title={t("Groups")} back={pattern === "/chats/*" ? { to: "/", label: t("Today") } : undefined}>
      <SignUpOffer
        icon="people"
        title={t("Find your people")}
        text={t(
          "With an account you can join groups, go to events and chat, for revision or for anything else that you enjoy.",
        )}
      />
      {pattern === "/groups" && (
        <ul className="rows">
          <ClassesRow />
        </ul>
      )}
    </Screen>
  );
}
