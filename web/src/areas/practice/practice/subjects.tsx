import type { ReactElement } from "react";
import type { Bank, Topic } from "../../../rules/practice";
import type { IconName } from "../../../ui/Icon";
import { Cover } from "../../../ui/Row";

const covers: Record<string, [IconName, number]> = {
  maths: ["sums", 4],
  english: ["book", 3],
  verbal: ["speech", 1],
  nonverbal: ["shapes", 2],
};

export function SubjectCover({ subject }: { subject: string }): ReactElement {
  const [icon, tint] = covers[subject] ?? ["clock", 0];
  return <Cover icon={icon} tint={tint} />;
}

/** The subject that an id names or belongs to, and the title of what it names. */
export function findChoice(bank: Bank, id: string): { subject: Topic & { topics: Topic[] }; title: string } | null {
  for (const subject of bank.call("catalogue", {}).result.subjects) {
    const found = [subject, ...subject.topics].find((each) => each.id === id);
    if (found) return { subject, title: found.title };
  }
  return null;
}

/** Where a subject or a topic is practised. A published bank's topic is `bank:ID:TITLE`. */
export function quizAddress(choice: string): string {
  const [kind, bank, ...title] = choice.split(":");
  if (kind !== "bank") return `/quiz/${choice}`;
  return bank ? `/banks/${bank}/quiz?${new URLSearchParams({ topic: title.join(":") })}` : "/practice";
}
