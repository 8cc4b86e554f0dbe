import type { ReactElement } from "react";
import { t } from "../../text/words";
import { ReadAloud } from "../../ui/ReadAloud";

/** Short texts under their headings, each of which can be read aloud. */
export function Answers({ items }: { items: [heading: string, text: string][] }): ReactElement {
  return (
    <>
      {items.map(([heading, text]) => (
        <section key={heading} className="panel">
          <div className="spread unbroken">
            <h2>{heading}</h2>
            <ReadAloud text={`${heading}\n${text}`} label={t("Read aloud: {heading}", { heading })} />
          </div>
          <p className="typed">{text}</p>
        </section>
      ))}
    </>
  );
}
