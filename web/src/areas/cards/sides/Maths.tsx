import { type ReactElement, useEffect, useRef } from "react";

/** TeX as a formula. The TeX itself is shown until KaTeX has loaded, and stays if it cannot be read. */
export function Maths({ tex, isBlock = false }: { tex: string; isBlock?: boolean }): ReactElement {
  const box = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    const element = box.current;
    let isCurrent = true;
    element?.replaceChildren(tex);
    import("./typeset")
      .then(({ typeset }) => typeset(tex, isBlock))
      .then((formula) => isCurrent && element?.replaceChildren(formula))
      .catch(() => null);
    return () => {
      isCurrent = false;
    };
  }, [tex, isBlock]);
  return <span ref={box} className="maths" dir="ltr" />;
}

/** Text with formulas between `\( \)` or `\[ \]`. */
export function WithMaths({ text, isInline = false }: { text: string; isInline?: boolean }): ReactElement {
  const pieces: (string | ReactElement)[] = [];
  let [done, start] = [0, -1];
  for (const { 0: mark, index = 0 } of text.matchAll(/\\[\\()[\]]/g)) {
    if (start < 0 && (mark === "\\(" || mark === "\\[")) start = index;
    if (start < 0 || mark !== (text[start + 1] === "(" ? "\\)" : "\\]")) continue;
    const tex = text.slice(start + 2, index).replaceAll("\u00a0", " ");
    pieces.push(text.slice(done, start), <Maths key={start} tex={tex} isBlock={mark === "\\]" && !isInline} />);
    [done, start] = [index + 2, -1];
  }
  return (
    <>
      {pieces}
      {text.slice(done)}
    </>
  );
}
