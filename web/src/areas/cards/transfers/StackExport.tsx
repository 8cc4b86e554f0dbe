import type { ReactElement } from "react";
import type { Stack } from "../../../rules/study";
import { t } from "../../../text/words";
import { Cover, Row } from "../../../ui/Row";

export default function StackExport({ stack }: { stack: Stack }): ReactElement {
  return (
    <ul className="rows">
      <Row
        to={`/stacks/${stack.id}/export`}
        cover={<Cover icon="download" />}
        title={t("Export or print")}
        detail={t("For Anki, a spreadsheet or paper")}
      />
    </ul>
  );
}
