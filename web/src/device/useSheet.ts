import { resource } from "../rules/module";
import { offlineRefusal } from "../text/refusal";

const sheets = new Map<string, () => unknown>();

export function loadSheet(href: string): Promise<unknown> {
  return new Promise((onload, reject) => {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload });
    link.onerror = () => {
      link.remove();
      reject(offlineRefusal());
    };
    document.head.append(link);
  });
}

/** Suspends a component until a `.lazy.css` file is in force. Any other style sheet is part of the first load. */
export function useSheet(address: string): void {
  const read = sheets.get(address) ?? resource(() => loadSheet(address));
  sheets.set(address, read);
  read();
}
