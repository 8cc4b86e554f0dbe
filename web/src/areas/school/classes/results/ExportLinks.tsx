import type { ReactElement } from "react";
import { t } from "../../../../text/words";
import { Icon } from "../../../../ui/Icon";

export function ExportLinks({ path }: { path: string }): ReactElement {
  return (
    <>
      {Object.entries({ xlsx: t("Export for Excel"), csv: t("Export as CSV") }).map(([format, label]) => (
        <a key={format} className="button plain" href={`/api/v1/${path}/export?format=${format}`} download>
          <Icon name="download" />
          {label}
        </a>
      ))}
    </>
  );
}
