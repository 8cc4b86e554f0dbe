import type { ReactElement } from "react";
import { t } from "../../../../text/words";
import { Button } from "../../../../ui/Button";

/** How many assignments the server puts on a page. */
const pageSize = 20;

interface Props {
  skip: number;
  total: number;
  onChange: (skip: number) => void;
}

export function Pager({ skip, total, onChange }: Props): ReactElement | null {
  if (total <= pageSize && skip === 0) return null;
  return (
    <div className="spread">
      <Button look="quiet" disabled={skip === 0} onClick={() => onChange(skip - pageSize)}>
        {t("Newer")}
      </Button>
      <span className="soft small">
        {t("{first} to {last} of {total}", { first: skip + 1, last: Math.min(total, skip + pageSize), total })}
      </span>
      <Button look="quiet" disabled={skip + pageSize >= total} onClick={() => onChange(skip + pageSize)}>
        {t("Older")}
      </Button>
    </div>
  );
}
