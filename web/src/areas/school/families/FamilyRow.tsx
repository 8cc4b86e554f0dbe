import type { ReactElement } from "react";
import { account } from "../../../device/account";
import { t } from "../../../text/words";
import { useCell } from "../../../ui/cell";
import { Cover, Row } from "../../../ui/Row";

export function FamilyRow(): ReactElement | null {
  const learner = useCell(account);
  if (!learner) return null;
  const detail = learner.isChild ? t("Who sees your progress") : t("Parents and children, and who sees your progress");
  return <Row to="/family" cover={<Cover icon="home" />} title={t("Family")} detail={detail} />;
}
