import type { ReactElement, ReactNode } from "react";

/** Someone's words, in which a web address is a link and all else is text. */
export function Words({ text }: { text: string }): ReactElement {
  const parts: ReactNode[] = [];
  let end = 0;
  for (const { 0: address, index } of text.matchAll(/\bhttps?:\/\/[^\s<>"]*[^\s<>".,;:!?)'’”]/g)) {
    parts.push(text.slice(end, index), <WebLink key={index} to={address} />);
    end = index + address.length;
  }
  return (
    <p className="typed" dir="auto">
      {parts}
      {text.slice(end)}
    </p>
  );
}

export function WebLink({ to }: { to: string }): ReactElement {
  return (
    <a href={to} target="_blank" rel="noopener noreferrer nofollow">
      {to}
    </a>
  );
}
