import { type ReactElement, useState } from "react";
import { t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { FilterDialog } from "./FilterDialog";
import { SavedDialog } from "./SavedDialog";
import { TagsDialog } from "./TagsDialog";

interface Props {
  stack?: string;
  search: string;
  onSearch: (search: string) => void;
}

/** The ways to a search that need no typing. */
export function SearchTools({ stack, search, onSearch }: Props): ReactElement {
  const [open, setOpen] = useState<"filter" | "tags" | "saved" | null>(null);
  const dialog = {
    onClose: () => setOpen(null),
    onSearch(chosen: string): void {
      setOpen(null);
      onSearch(chosen);
    },
  };
  return (
    <>
      <div className="search-tools">
        <Button icon="filter" onClick={() => setOpen("filter")}>
          {t("Filter|verb: narrow a list of cards")}
        </Button>
        <Button icon="tag" onClick={() => setOpen("tags")}>
          {t("Tags")}
        </Button>
        <Button icon="book" onClick={() => setOpen("saved")}>
          {t("Saved|searches")}
        </Button>
      </div>
      {open === "filter" && <FilterDialog stack={stack} search={search} {...dialog} />}
      {open === "tags" && <TagsDialog stack={stack} {...dialog} />}
      {open === "saved" && <SavedDialog search={search} {...dialog} />}
    </>
  );
}
