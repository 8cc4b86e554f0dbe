import type { ReactElement } from "react";
import { account } from "../../../device/account";
import { useRemote } from "../../../device/data/useRemote";
import { count, joined, plural, t } from "../../../text/words";
import { useCell } from "../../../ui/cell";
import { Cover, Row } from "../../../ui/Row";
import { BadgeArt } from "../../accounts/rewards/BadgeArt";
import { Avatar } from "../people/Avatar";

export function ProfileCard(): ReactElement | null {
  const learner = useCell(account);
  return learner && <ProfileRows id={learner.id} />;
}

function ProfileRows({ id }: { id: string }): ReactElement {
  const profile = useRemote("GET /api/v1/people/:id", { id }).value;
  const details = profile?.details;
  return (
    <ul className="rows">
      <Row
        to="/me/profile"
        cover={profile?.person.picture ? <Avatar person={profile.person} /> : <Cover icon="person" />}
        title={t("Your profile")}
        detail={
          details
            ? joined(count(details.points, "point"), count(details.friends, "friend"))
            : t("What your friends see")
        }
      />
      <Row
        to="/me/badges"
        cover={<BadgeArt badge={details?.badges.at(-1)?.id ?? "seedling"} />}
        title={t("Badges")}
        detail={
          details
            ? plural(details.badges.length + details.finishedCourses.length, "{n} earned|badges", "{n} earned")
            : t("See what you have earned")
        }
      />
    </ul>
  );
}
