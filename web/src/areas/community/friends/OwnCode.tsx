import { type ReactElement, useEffect, useState } from "react";
import { type Reply, request } from "../../../device/data/request";
import { plural, t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { report } from "../../../ui/report";
import { Scannable } from "../../../ui/Scannable";
import { Section } from "../../../ui/Screen";

export function OwnCode({ canSend }: { canSend: boolean }): ReactElement {
  const [shown, setShown] = useState<Reply<"POST /api/v1/friend-code"> | null>(null);
  useEffect(() => {
    if (!shown) return;
    const timer = setTimeout(() => setShown(null), shown.seconds * 1000);
    return () => clearTimeout(timer);
  }, [shown]);

  const make = (): Promise<void> =>
    report(request("POST /api/v1/friend-code", { origin: location.origin }).then(setShown));
  return (
    <Section title={t("Your code")}>
      <div className="panel pile">
        {shown && (
          <div className="own-code">
            <Scannable qr={shown.qr} label={t("Your code as a QR code")} />
            <output aria-label={t("Your code")}>
              <span>{shown.code.slice(0, 4)}</span> <span>{shown.code.slice(4)}</span>
            </output>
          </div>
        )}
        <p className="soft">
          {!shown
            ? t("A friend can scan or type your code. Then you choose whether to say yes.")
            : canSend
              ? plural(
                  shown.seconds / 86_400,
                  "It works for {n} day, or until you make a new one. A child must use it straight away.",
                  "It works for {n} days, or until you make a new one. A child must use it straight away.",
                )
              : plural(
                  shown.seconds / 60,
                  "It works once, for {n} minute. Only show it to someone who is with you.",
                  "It works once, for {n} minutes. Only show it to someone who is with you.",
                )}
        </p>
        <div className="buttons">
          <Button onClick={make}>{shown ? t("Make a new code") : t("Show my code")}</Button>
          {/* A page that is served without HTTPS has no clipboard. */}
          {shown && canSend && navigator.clipboard && (
            <Button onClick={() => report(navigator.clipboard.writeText(shown.link), t("Link copied."))}>
              {t("Copy invite link")}
            </Button>
          )}
        </div>
      </div>
    </Section>
  );
}
