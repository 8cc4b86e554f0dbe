export type {
  Difference,
  Figure,
  Given,
  Mark,
  Marking,
  OptionView as Option,
  QuestionRef,
  QuestionView as Question,
  RichTextView as RichText,
} from "./types";
