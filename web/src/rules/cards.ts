// The calls of Sources/SwotRules/Notes/CardDesk.swift.
import address from "wasm/cards.wasm";
import { type Call, RulesModule, resource } from "./module";
import type { DealtCard, NoteChanges, Sibling } from "./notes";
import type { JudgedWording } from "./progress";
import type { Marking } from "./questions";

/** What the editor holds. Its sides are always markup. */
export interface CardNote {
  kind: "oneWay" | "bothWays" | "gaps";
  front: string;
  back: string;
  tags: string[] | string;
}

export interface Face {
  text: string;
  rich: boolean;
  language: string;
  words: string;
  sounds: string[];
}

export interface Ask {
  form: "flip" | "choice" | "truth" | "typed" | "spell";
  prompt: Face;
  reveal: Face;
  options: Face[];
  expected: string;
  canBeDrawn: boolean;
  /** How a word to spell is given. */
  cue: "recording" | "voice" | "look";
  recording: string[];
}

export interface Turn extends Marking {
  place: number;
  ask: Ask;
  given: number | string | null;
  rightOption: number;
  canOverrule: boolean;
}

export type DrillMode = "flip" | "learn" | "write" | "spell" | "test";
export type Move =
  | { chose: number }
  | { typed: string }
  | { knew: boolean }
  | { overruled: number; right: boolean }
  | { next: true };

export interface Drill {
  cards: string[];
  done: number;
  total: number;
  turn: number;
  ask: Ask | null;
  marked: Turn | null;
  result: { right: number; unsure: number; turns: Turn[] } | null;
  reviews: { card: string; rating: "again" | "good" }[];
  wordings: JudgedWording[];
}

export interface Pick {
  tile: number;
  at: number;
}

export interface Match {
  tiles: { face: Face; state: "open" | "chosen" | "missed" | "matched" }[];
  done: number;
  total: number;
  misses: number;
  penalty: number;
  time: number | null;
}

interface Game<Step> {
  cards: DealtCard[];
  seed: number;
  moves: Step[];
}

interface CardCalls {
  checkMedia: Call<{ bytes: number }, { type: string; isPicture: boolean }>;
  openNote: Call<{ cards: Sibling[] }, { note: CardNote; isAlone: boolean }>;
  noteChanges: Call<{ cards: Sibling[]; note: CardNote; name: string }, NoteChanges>;
  drill: Call<Game<Move> & { mode: DrillMode; fresh: number; isSwapped: boolean; voices: string[] }, Drill>;
  match: Call<Game<Pick>, Match>;
}

export type CardRules = RulesModule<CardCalls>;

export const useCardRules = resource(() => RulesModule.load<CardCalls>(address));
