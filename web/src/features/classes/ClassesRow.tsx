import type { ReactElement } from "react";
import { Cover, Row } from "../../ui/Row";

export function ClassesRow(): ReactElement {
  return <Row to="/classes" cover={<Cover icon="school" />} title="Classes" detail="Join your tutor’s, or teach one" />;
}
