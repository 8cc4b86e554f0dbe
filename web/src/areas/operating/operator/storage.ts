import { figure } from "../../../text/formats";
import { t } from "../../../text/words";

export function size(bytes: number): string {
  const [amount, unit] = bytes >= 2 ** 30 ? [bytes / 2 ** 30, "gigabyte"] : [bytes / 2 ** 20, "megabyte"];
  return figure(amount, { style: "unit", unit, maximumFractionDigits: amount < 10 ? 1 : 0 });
}

/** The usual choices of quota, with the one in force if it is none of them. */
export function quotaOptions(current?: number | null): [string, string][] {
  const choices = new Set([0, 50, 200, 500, 1024, 2048, 5120, 20_480, current ?? 0]);
  return [...choices]
    .sort((a, b) => a - b)
    .map((each) => [String(each), each === 0 ? t("None") : size(each * 2 ** 20)]);
}
