import type { ReactElement } from "react";
import { ClassesRow } from "../../areas/school/classes/ClassesRow";
import { FamilyRow } from "../../areas/school/families/FamilyRow";
import { account } from "../../device/account";
import { useAnswer } from "../../device/studyData";
import { plural, t } from "../../text/words";
import { useCell } from "../../ui/cell";
import { Cover, Row } from "../../ui/Row";

/** The rows of Me that lead to studying, help and running the server. */
export function MoreRows(): ReactElement {
  const role = useCell(account)?.role;
  const points = useAnswer("points", {});
  return (
    <>
      <Row
        to="/progress"
        cover={<Cover icon="chart" />}
        title={t("Progress")}
        detail={plural(points, "{n} point so far", "{n} points so far")}
      />
      <ClassesRow />
      <FamilyRow />
      <Row
        to="/survey"
        cover={<Cover icon="heart" />}
        title={t("How I like to learn")}
        detail={t("Changes what Swot suggests")}
      />
      <Row to="/help" cover={<Cover icon="help" />} title={t("Help")} />
      <Row to="/about" cover={<Cover icon="info" />} title={t("About")} detail={t("What is stored, and where")} />
      <Row to="/erase" cover={<Cover icon="trash" />} title={t("Erase progress")} />
      {role === "operator" && <Row to="/operator" cover={<Cover icon="castle" />} title={t("Run this server")} />}
      {role === "author" && <Row to="/authoring" cover={<Cover icon="pencil" />} title={t("Write courses")} />}
    </>
  );
}
