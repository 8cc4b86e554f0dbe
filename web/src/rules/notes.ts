export type {
  HeldCard as DealtCard,
  HeldCard as Sibling,
  NoteChanges,
  Side as SideName,
  SpokenSide as Spoken,
} from "./types";
