import type { ReactElement, ReactNode } from "react";
import { Avatar } from "../people/Avatar";
import { type Companion, CompanionName } from "./parts";

export function CompanionRow(props: { who: Companion; detail?: string; children?: ReactNode }): ReactElement {
  return (
    <li className="row">
      <Avatar person={props.who.person} />
      <span className="grow">
        <CompanionName who={props.who} />
        <span className="soft small block">{props.detail}</span>
      </span>
      <span className="row-actions">{props.children}</span>
    </li>
  );
}
