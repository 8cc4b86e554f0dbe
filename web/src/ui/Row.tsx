import type { ReactElement, ReactNode } from "react";
import { Icon, type IconName } from "./Icon";
import { Link } from "./Link";

/** A coloured tile with a drawing. There are six tints, from 0. */
export function Cover({ icon, tint }: { icon: IconName; tint?: number }): ReactElement {
  return (
    <span className="cover" data-tint={tint}>
      <Icon name={icon} />
    </span>
  );
}

interface Props {
  to: string;
  cover: ReactNode;
  title: string;
  detail?: ReactNode;
  /** Shown at the end in place of an arrow. */
  end?: ReactNode;
  /** Whether what it leads to is open beside the list. */
  isCurrent?: boolean;
}

/** An item of a `ul.rows` that leads somewhere. */
export function Row({ to, cover, title, detail, end, isCurrent }: Props): ReactElement {
  return (
    <li>
      <Link to={to} className="row" aria-current={isCurrent ? "page" : undefined}>
        {cover}
        <span className="grow">
          <bdi className="row-title">{title}</bdi>
          {detail && <span className="soft small block">{detail}</span>}
        </span>
        {end ?? <Icon name="forward" />}
      </Link>
    </li>
  );
}
