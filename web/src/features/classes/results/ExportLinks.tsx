import type { ReactElement } from "react";
import { Icon } from "../../../ui/Icon";

export function ExportLinks({ path }: { path: string }): ReactElement {
  return (
    <>
      {Object.entries({ xlsx: "Export for Excel", csv: "Export as CSV" }).map(([format, label]) => (
        <a key={format} className="button plain" href={`/api/v1/${path}/export?format=${format}`} download>
          <Icon name="download" />
          {label}
        </a>
      ))}
    </>
  );
}
