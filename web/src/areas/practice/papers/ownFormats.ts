import { useMemo } from "react";
import { act, useAnswer } from "../../../device/studyData";
import { type Format, type FormatOutline, useBank } from "../../../rules/practice";

export function useOwnFormats(): FormatOutline[] {
  const bank = useBank([]);
  const texts = useAnswer("savedFormats", {});
  return useMemo(() => bank.call("ownFormats", { texts }).result, [bank, texts]);
}

/** With no format, it is deleted. */
export function saveFormat(id: string, format: Format | null): void {
  act("record", { event: { type: "formatSaved", format: id, text: format && JSON.stringify(format) } });
}
