// The calls of Sources/SwotRules/Calls/NoteCall.swift.
import type { Call } from "./module";
import type { CardText, Languages } from "./study";

export type SideName = "front" | "back";

/** A side as it is read aloud. */
export interface Spoken {
  words: string;
  language: string;
}

export interface Sibling extends CardText {
  id: string;
}

/** What saving a note does. A card with no id is new. */
export interface NoteChanges {
  cards: (CardText & { card?: string; was?: CardText; origin?: string })[];
  removed: { card: string }[];
}

export interface DealtCard extends Sibling, Languages {}

export interface NoteCalls {
  words: Call<{ text: string; rich?: boolean }, string>;
  sides: Call<{ card: string }, Record<SideName, Spoken>>;
  media: Call<{ stack?: string; deleted?: boolean }, string[]>;
  siblings: Call<{ card: string }, Sibling[]>;
  saveNote: Call<NoteChanges & { stack: string }, null>;
  deal: Call<
    { stack: string; mode: string; seed: number; seen: string[]; isShuffled: boolean },
    { cards: DealtCard[]; unseen: number }
  >;
}
