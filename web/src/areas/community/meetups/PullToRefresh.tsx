import { type ReactElement, type ReactNode, type TouchEvent, useRef, useState } from "react";
import { t } from "../../../text/words";
import { Icon } from "../../../ui/Icon";

/** Pixels of finger travel. */
const enough = 120;

/** Pulling down from the top of the page refreshes. Its screen has a button that does the same. */
export function PullToRefresh({ onPull, children }: { onPull: () => void; children: ReactNode }): ReactElement {
  const start = useRef<number | null>(null);
  const [pulled, setPulled] = useState(0);

  function move({ touches }: TouchEvent): void {
    if (start.current !== null && touches[0]) setPulled(Math.max(0, touches[0].clientY - start.current));
  }

  function stop(): void {
    start.current = null;
    setPulled(0);
  }

  return (
    <div
      className="pullable"
      onTouchStart={({ touches }) => {
        start.current = scrollY <= 0 && touches.length === 1 ? (touches[0]?.clientY ?? null) : null;
      }}
      onTouchMove={move}
      onTouchEnd={() => {
        if (pulled >= enough) onPull();
        stop();
      }}
      onTouchCancel={stop}
    >
      <div className="pull quiet-line" style={{ height: Math.min(pulled, enough) / 2 }} aria-hidden="true">
        <Icon name={pulled >= enough ? "up" : "down"} />
        {pulled >= enough ? t("Let go to refresh") : t("Pull to refresh")}
      </div>
      {children}
    </div>
  );
}
