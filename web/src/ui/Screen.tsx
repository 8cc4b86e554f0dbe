import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { Cell, useCell } from "./cell";
import { Icon } from "./Icon";
import { Link } from "./Link";

/** What the app is called here: by its operator's name, if they have given one. */
export const appName = new Cell("Swot");

interface Props {
  title: string;
  /** A line above the title. */
  above?: ReactNode;
  back?: { to: string; label: string };
  /** Buttons beside the title. */
  tools?: ReactNode;
  /** On a desktop it takes the width, for `.panes`, a gallery or a table. */
  isWide?: boolean;
  children: ReactNode;
}

/** The title of a screen. It takes the focus on arrival, so that a screen reader says where the learner is. */
export function Title({ text, isHidden = false }: { text: string; isHidden?: boolean }): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  const app = useCell(appName);
  useEffect(() => {
    document.title = `${text} · ${app}`;
  }, [text, app]);
  useEffect(() => {
    if (!document.querySelector("main :focus")) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h1 ref={heading} tabIndex={-1} className={isHidden ? "unseen" : undefined}>
      <bdi>{text}</bdi>
    </h1>
  );
}

export function Screen({ title, above, back, tools, isWide, children }: Props): ReactElement {
  return (
    <div className={isWide ? "screen wide" : "screen"}>
      <header>
        {back && (
          <Link to={back.to} className="back">
            <Icon name="back" />
            <bdi>{back.label}</bdi>
          </Link>
        )}
        {above && <p className="soft">{above}</p>}
        <div className="spread">
          <Title text={title} />
          {tools}
        </div>
      </header>
      {children}
    </div>
  );
}

export function Section({ title, tools, children }: Pick<Props, "title" | "tools" | "children">): ReactElement {
  return (
    <section className="pile">
      <div className="spread">
        <h2>{title}</h2>
        {tools}
      </div>
      {children}
    </section>
  );
}
