import { useMemo } from "react";
import { ask, edition, isMissing } from "../../../device/studyData";
import type { CardFace } from "../../../rules/types";
import { useCell } from "../../../ui/cell";

/** A card as its type's author meant it to look. It is null for one of Swot's own kinds, and for a card that has gone. */
export function useFace(card: string): CardFace | null {
  const version = useCell(edition);
  return useMemo(() => {
    try {
      return ask("cardFace", { card });
    } catch (error) {
      if (isMissing(error)) return null;
      throw error;
    }
  }, [card, version]);
}
