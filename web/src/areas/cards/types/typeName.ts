import type { ListedType } from "../../../rules/notes";
import { t } from "../../../text/words";

const builtInNames = {
  oneWay: t("One way"),
  bothWays: t("Both ways"),
  gaps: t("Gaps"),
  occlusion: t("Hidden labels"),
};

export function typeName({ builtIn, name }: ListedType): string {
  return builtIn ? builtInNames[builtIn] : name;
}
