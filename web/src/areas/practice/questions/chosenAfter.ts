import type { Given, Question } from "../../../rules/questions";

/** What is chosen in each group once an option has been picked. */
export function chosenAfter(question: Question, given: Given | null, group: number, value: number): number[][] {
  const { format, toChoose } = question;
  // One more than is asked for takes the place of the earliest.
  const toggled = (values: number[]): number[] =>
    values.includes(value)
      ? values.filter((other) => other !== value)
      : [...values, value].slice(toChoose ? -toChoose : 0);
  return question.groups.map((_, index) => {
    const values = (Array.isArray(given) && given[index]) || [];
    if (index !== group) return values;
    return format === "several" ? toggled(values) : [value];
  });
}
