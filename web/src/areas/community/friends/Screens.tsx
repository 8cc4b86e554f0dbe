import type { ReactElement } from "react";
import { account } from "../../../device/account";
import { useCell } from "../../../device/cell";
import { t } from "../../../text/words";
import { Note } from "../../../ui/Note";
import { Screen } from "../../../ui/Screen";
import { SignUpOffer } from "../../accounts/account/SignUpOffer";
import { BadgesScreen } from "../badges/BadgesScreen";
import { ChallengesScreen } from "../challenges/ChallengesScreen";
import { NewChallengeScreen } from "../challenges/NewChallengeScreen";
import { FeedScreen } from "../feed/FeedScreen";
import { LeaderboardScreen } from "../leaderboard/LeaderboardScreen";
import { EditProfileScreen } from "../profiles/EditProfileScreen";
import { ProfileScreen } from "../profiles/ProfileScreen";
import { AddFriendScreen } from "./AddFriendScreen";
import { PeopleScreen } from "./PeopleScreen";
import type { FriendsPattern } from "./routes";

const screens: Record<FriendsPattern, (id: string, me: string) => ReactElement> = {
  "/friends": () => <FeedScreen />,
  "/friends/leaderboard": () => <LeaderboardScreen />,
  "/friends/challenges": () => <ChallengesScreen />,
  "/friends/challenges/new": () => <NewChallengeScreen />,
  "/friends/challenges/new/*": (id) => <NewChallengeScreen friend={id} />,
  "/friends/people": () => <PeopleScreen />,
  "/friends/add": () => <AddFriendScreen />,
  "/friends/code/*": (code) => <AddFriendScreen code={code} />,
  "/people/*": (id, me) => <ProfileScreen id={id} isOwn={id === me} />,
  "/me/profile": (_, me) => <ProfileScreen id={me} isOwn />,
  "/me/profile/edit": () => <EditProfileScreen />,
  "/me/badges": () => <BadgesScreen />,
};

/** Every screen here needs an account, so a guest is invited to make one. */
export default function Screens({ pattern, id }: { pattern: FriendsPattern; id: string }): ReactElement {
  const learner = useCell(account);
  if (learner) return screens[pattern](id, learner.id);
  return (
    <Screen title={pattern.startsWith("/me") ? t("Your profile") : t("Friends")}>
      <SignUpOffer
        icon="heart"
        title={t("Learning is better with friends")}
        text={t(
          "With an account you can cheer each other on, take on challenges and collect badges. Your work so far comes with you.",
        )}
      />
      {pattern === "/friends/code/*" && <Note>{t("Once you are signed in, open your friend’s link again.")}</Note>}
    </Screen>
  );
}
