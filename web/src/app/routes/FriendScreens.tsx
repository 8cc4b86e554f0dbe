import type { ReactElement } from "react";
import { SignUpOffer } from "../../areas/accounts/account/SignUpOffer";
import { BadgesScreen } from "../../areas/community/badges/BadgesScreen";
import { ChallengesScreen } from "../../areas/community/challenges/ChallengesScreen";
import { NewChallengeScreen } from "../../areas/community/challenges/NewChallengeScreen";
import { FeedScreen } from "../../areas/community/feed/FeedScreen";
import { AddFriendScreen } from "../../areas/community/friends/AddFriendScreen";
import { PeopleScreen } from "../../areas/community/friends/PeopleScreen";
import { LeaderboardScreen } from "../../areas/community/leaderboard/LeaderboardScreen";
import { FriendPreview } from "../../areas/community/previews/Previews";
import { EditProfileScreen } from "../../areas/community/profiles/EditProfileScreen";
import { ProfileScreen } from "../../areas/community/profiles/ProfileScreen";
import { account } from "../../device/account";
import { t } from "../../text/words";
import { useCell } from "../../ui/cell";
import { Screen } from "../../ui/Screen";
import type { FriendsPattern } from "./friends";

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
export default function FriendScreens({ pattern, id }: { pattern: FriendsPattern; id: string }): ReactElement {
  const learner = useCell(account);
  if (learner) return screens[pattern](id, learner.id);
  if (pattern === "/friends/code/*") return <FriendPreview code={id} />;
  return (
    <Screen title={pattern.startsWith("/me") ? t("Your profile") : t("Friends")}>
      <SignUpOffer
        icon="heart"
        title={t("Learning is better with friends")}
        text={t(
          "With an account you can cheer each other on, take on challenges and collect badges. Your work so far comes with you.",
        )}
      />
    </Screen>
  );
}
