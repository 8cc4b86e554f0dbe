import type { ReactElement } from "react";
import { Icon } from "../../ui/Icon";
import { Link } from "../../ui/Link";

export function WaysToAdd(): ReactElement {
  return (
    <div className="tiles">
      <Link to="/stacks/new">
        <Icon name="plus" />
        New stack
      </Link>
      <Link to="/stacks/import">
        <Icon name="table" />
        Import
      </Link>
      <Link to="/stacks/starters">
        <Icon name="star" />
        Starters
      </Link>
    </div>
  );
}
