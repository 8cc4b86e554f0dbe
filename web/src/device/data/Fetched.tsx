import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { t } from "../../text/words";
import { Button } from "../../ui/Button";
import { Empty } from "../../ui/Empty";
import { Icon } from "../../ui/Icon";
import { Loading } from "../../ui/Loading";
import { Note } from "../../ui/Note";
import type { Remote } from "./useFetched";
import type { Pages } from "./usePaged";

interface Props<Value> {
  from: Pick<Remote<Value>, "value" | "problem" | "reload">;
  /** Leaves it to another part of the screen to say that this is from an earlier visit. */
  isQuiet?: boolean;
  children: (value: Value) => ReactNode;
}

/** Draws what the server said, or why there is nothing to draw. */
export function Fetched<Value>({ from, isQuiet, children }: Props<Value>): ReactElement | null {
  const { value, problem, reload } = from;
  const isOffline = problem?.code === "offline";
  if (value === null) {
    if (isQuiet) return null;
    if (!problem) return <Loading />;
    return (
      <Empty
        icon={isOffline ? "offline" : "warning"}
        title={isOffline ? t("This needs a connection") : t("That did not load")}
        text={problem.message}
      >
        <Button onClick={reload}>{t("Try again")}</Button>
      </Empty>
    );
  }
  return (
    <>
      {isOffline && !isQuiet && (
        <p className="quiet-line">
          <Icon name="clock" /> {t("This is how things stood when you were last online.")}
        </p>
      )}
      {problem && !isOffline && !isQuiet && <Note tone="bad">{problem.message}</Note>}
      {children(value)}
    </>
  );
}

/** The end of a list. An endless one fetches its next page as this comes near. */
export function More<Item>({ of, isEndless }: { of: Pages<Item>; isEndless?: boolean }): ReactElement | null {
  const end = useRef<HTMLDivElement>(null);
  const { more } = of;
  const next = of.value?.next;
  useEffect(() => {
    if (!isEndless || !next || !end.current) return;
    const watcher = new IntersectionObserver(
      (sightings) => {
        if (!sightings.some((each) => each.isIntersecting)) return;
        watcher.disconnect();
        more();
      },
      { rootMargin: "400px" },
    );
    watcher.observe(end.current);
    return () => watcher.disconnect();
  }, [isEndless, next, more]);
  if (!next) return null;
  return (
    <div ref={end} className="buttons">
      <Button onClick={more}>{t("Show more")}</Button>
    </div>
  );
}
