import type { ReactElement, ReactNode } from "react";
import type { IconName } from "./Icon";
import { Scene } from "./Scene";
import { useLostFocus } from "./useLostFocus";

interface Props {
  /** It chooses the illustration. */
  icon: IconName;
  title: string;
  text: string;
  children?: ReactNode;
}

/** A place with nothing in it, and the first step towards filling it. */
export function Empty({ icon, title, text, children }: Props): ReactElement {
  const heading = useLostFocus<HTMLHeadingElement>(title);
  return (
    <div className="panel empty">
      <Scene of={icon} />
      <h2 ref={heading} tabIndex={-1}>
        {title}
      </h2>
      <p className="soft">{text}</p>
      {children && <div className="buttons">{children}</div>}
    </div>
  );
}
