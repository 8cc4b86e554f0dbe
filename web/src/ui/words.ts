/** "1 card", "1,200 cards". */
export function count(number: number, noun: string, plural = `${noun}s`): string {
  return `${number.toLocaleString("en-GB")} ${number === 1 ? noun : plural}`;
}

export function listed(items: (string | number)[]): string {
  return new Intl.ListFormat("en-GB").format(items.map(String));
}

export function dateAndTime(time: string): string {
  return new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
}

export function levelName(level: number): string {
  return level === 8 ? "Graduated" : `Level ${level}`;
}
