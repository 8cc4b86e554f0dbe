import type { ReactElement } from "react";
import { t } from "../../../text/words";
import { Cover, Row } from "../../../ui/Row";

export function ClassesRow(): ReactElement {
  return (
    <Row
      to="/classes"
      cover={<Cover icon="school" />}
      title={t("Classes")}
      detail={t("Join your tutor’s, or teach one")}
    />
  );
}
