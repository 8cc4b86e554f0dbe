import { type ReactElement, useEffect, useState } from "react";
import type { Goal } from "../../../rules/rewards";
import { figure } from "../../../text/formats";
import { said } from "../../../text/said";
import { plural, t } from "../../../text/words";
import { BadgeArt } from "./BadgeArt";
import { GoalBar } from "./GoalBar";
import { Totals } from "./Totals";
import { useEarned } from "./useEarned";
import { Week } from "./Week";

const countingTime = 900;

/** What a sitting has earned, and how near the next things are. It plays for two seconds, or until any tap or key. */
export default function Earned(): ReactElement {
  const earned = useEarned();
  const { gained, litToday, newBadges, endedChallenges, nextChallenge, nextBadge } = earned;
  const isPlaying = usePlaying();
  // A goal that has not been begun is not near.
  const coming = [endedChallenges.length === 0 ? nextChallenge : null, nextBadge].filter(
    (goal): goal is Goal => goal !== null && goal.done > 0,
  );
  const goals = [...endedChallenges, ...coming];
  return (
    <section className={isPlaying ? "earned pile playing" : "earned pile"} aria-label={t("What you earned")}>
      <div className={litToday ? "panel pile lighting" : "panel pile"}>
        <Totals rewards={earned} gain={gained > 0 && <Gain points={gained} isPlaying={isPlaying} />} />
        <Week rewards={earned} />
      </div>
      {newBadges.map(
        ({ badge, title, task }) =>
          badge && (
            <div key={badge} className="panel new-badge">
              <BadgeArt badge={badge} />
              <p className="grow">
                <strong className="block">{t("New badge: {name}", { name: said(title) })}</strong>{" "}
                <span className="small">{said(task ?? "")}</span>
              </p>
            </div>
          ),
      )}
      {goals.length > 0 && (
        <ul className="panel goals">
          {goals.map((goal) => (
            <GoalBar key={`${said(goal.title)} ${goal.prize}`} goal={goal} />
          ))}
        </ul>
      )}
    </section>
  );
}

function usePlaying(): boolean {
  const [isPlaying, setPlaying] = useState(() => !matchMedia("(prefers-reduced-motion: reduce)").matches);
  useEffect(() => {
    const stop = (): void => setPlaying(false);
    const timer = setTimeout(stop, 2000);
    const listening = new AbortController();
    for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, stop, { signal: listening.signal });
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, []);
  return isPlaying;
}

function Gain({ points, isPlaying }: { points: number; isPlaying: boolean }): ReactElement {
  const [share, setShare] = useState(0);
  useEffect(() => {
    if (!isPlaying) return;
    const start = performance.now();
    let frame = requestAnimationFrame(function step() {
      const time = Math.min(1, (performance.now() - start) / countingTime);
      setShare(1 - (1 - time) ** 2);
      if (time < 1) frame = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(frame);
  }, [isPlaying]);
  const number = figure(Math.round(points * (isPlaying ? share : 1)));
  return <>{plural(points, "+{number} point", "+{number} points", { number })}</>;
}
