import type { ReactElement, ReactNode } from "react";
import { Fetched } from "../../../device/data/Fetched";
import { useRemote } from "../../../device/data/useRemote";
import { t } from "../../../text/words";
import { ButtonLink } from "../../../ui/Button";
import { Empty } from "../../../ui/Empty";
import { Screen } from "../../../ui/Screen";
import { type Group, isIn, leads } from "./parts";

interface Props {
  id: string;
  title: string;
  isForLeaders?: boolean;
  children: (group: Group) => ReactNode;
}

export function NoGroup(): ReactElement {
  return (
    <Empty
      icon="lock"
      title={t("This is not open to you")}
      text={t("The group may have closed, or you may not be in it.")}
    >
      <ButtonLink to="/groups">{t("See your groups")}</ButtonLink>
    </Empty>
  );
}

/** A screen inside a group, which closes the moment that the learner is no longer in it. */
export function WithGroup({ id, title, isForLeaders, children }: Props): ReactElement {
  const group = useRemote("GET /api/v1/groups/:id", { id });
  const isAllowed = isForLeaders ? leads : isIn;
  const home = group.value?.kind === "class" ? "classes" : "groups";
  return (
    <Screen title={title} back={{ to: `/${home}/${id}`, label: group.value?.name ?? t("Group") }}>
      {group.problem?.code === "notFound" ? (
        <NoGroup />
      ) : (
        <Fetched from={group} isQuiet={group.value !== null}>
          {(value) => (isAllowed(value) ? children(value) : <NoGroup />)}
        </Fetched>
      )}
    </Screen>
  );
}
