import { account } from "../../../device/account";
import { ask, edition, isBlank } from "../../../device/studyData";

/** A new visitor has no cards, so what keeps their pictures and sounds is fetched only when they might. */
export function keepMediaWhenNeeded(): void {
  const endings = [edition.watch(check), account.watch(check), isBlank.watch(check)];
  function check(): void {
    if (!account.get() && (isBlank.get() || ask("today", {}).stacks === 0)) return;
    for (const ending of endings) ending();
    import("./keeper").then(({ startKeeping }) => startKeeping(), console.warn);
  }
  check();
}
