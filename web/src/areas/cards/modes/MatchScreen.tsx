import { type ReactElement, useEffect, useMemo, useState } from "react";
import { useKeptSitting } from "../../../device/sittings";
import { act, ask } from "../../../device/studyData";
import type { CardRules, Match, Pick } from "../../../rules/cards";
import { newSeed } from "../../../rules/module";
import type { DealtCard } from "../../../rules/notes";
import { figure } from "../../../text/formats";
import { plural, t } from "../../../text/words";
import { Button } from "../../../ui/Button";
import { Empty } from "../../../ui/Empty";
import { Icon } from "../../../ui/Icon";
import { Figures } from "../../../ui/Meter";
import { Scene } from "../../../ui/Scene";
import { StudyFrame } from "../../../ui/StudyFrame";
import { attempt } from "../../../ui/Toast";
import { useKeys } from "../../../ui/useKeys";
import { Ending } from "../../accounts/rewards/Ending";
import { play } from "../media/player";
import { homeOf, isWholeStack, keyOf, type StudySet } from "../stacks/studySet";
import { seconds, sittingName } from "./modes";
import { FaceView } from "./Prompt";
import { leftSitting, Resumed } from "./Resumed";
import { Unsuited, WayBack } from "./Unsuited";

interface Game {
  cards: DealtCard[];
  seed: number;
  moves: Pick[];
  startedAt: number | null;
  /** The best time before this game. */
  toBeat: number | null;
}

/** Time away counts for this many milliseconds at most: enough that leaving is no way to study the board. */
const longestPause = 10_000;

function leftGame(name: string): Game | null {
  const game = leftSitting<Game>(name);
  if (!game?.startedAt) return game;
  return { ...game, startedAt: Math.max(game.startedAt, Date.now() - (game.moves.at(-1)?.at ?? 0) - longestPause) };
}

interface Props {
  set: StudySet;
  /** Only a whole stack keeps a best time. */
  best: number | null;
  title: string;
  rules: CardRules;
}

export function MatchScreen({ set, best, title, rules }: Props): ReactElement {
  const name = sittingName(keyOf(set), "match");
  const [left] = useState(() => leftGame(name));
  const [game, setGame] = useState(() => left ?? deal());
  const match = useMemo(() => rules.call("match", game).result, [rules, game]);
  const isPlaying = game.startedAt !== null && match.time === null;
  const isGoing = isPlaying && game.moves.length > 0;
  useKeptSitting(name, game, isGoing);
  const start = (): void => setGame({ ...(game.startedAt === null ? game : deal()), startedAt: Date.now() });
  useKeys(isPlaying ? {} : { enter: start });

  function deal(): Game {
    const seed = newSeed();
    const { cards } = ask("deal", {
      stack: set.stack,
      search: set.search,
      mode: "match",
      seed,
      seen: [],
      isShuffled: true,
    });
    return { cards, seed, moves: [], startedAt: null, toBeat: best };
  }

  function pick(tile: number): void {
    const at = Math.min(Math.max(Date.now() - (game.startedAt ?? 0), 0), 86_400_000);
    const next = { ...game, moves: [...game.moves, { tile, at }] };
    attempt(() => {
      const { time } = rules.call("match", next).result;
      setGame(next);
      if (time === null) return;
      // The rules keep whichever time is the better.
      if (isWholeStack(set)) act("editStack", { stack: set.stack, fields: { bestMatch: time } });
      act("record", { event: { type: "cardsPractised" } });
    });
  }

  if (match.total === 0)
    return (
      <Unsuited set={set} title={title}>
        {t("Match needs two or more cards that say different things.")}
      </Unsuited>
    );
  const isBest = isWholeStack(set) && match.time !== null && match.time < (game.toBeat ?? Infinity);
  const times = (best ?? match.time) !== null && <Times match={match} best={best ?? match.time ?? 0} />;
  const back = <WayBack set={set} />;
  return (
    <StudyFrame title={title} leaveTo={homeOf(set)} done={match.done} total={match.total}>
      {isPlaying ? (
        <>
          {isGoing && game === left && <Resumed onRestart={() => setGame(deal())} />}
          <Clock since={(game.startedAt ?? 0) - match.penalty} />
          <Board tiles={match.tiles} onPick={pick} />
        </>
      ) : match.time === null ? (
        <div className="pile roomy">
          <Empty
            icon="clock"
            title={t("Ready?")}
            text={t("Pair each card with its answer, as fast as you can. A wrong pair adds a second.")}
          />
          {times}
          <div className="buttons">
            {back}
            <Button look="main" onClick={start}>
              {t("Start")}
            </Button>
          </div>
        </div>
      ) : (
        <Ending
          title={t("All matched")}
          text={isBest ? t("That is your best time yet!") : t("Can you beat your best?")}
          picture={<Scene of={isBest ? "trophy" : "hourglass"} />}
          details={times}
          others={back}
          main={
            <Button look="main" onClick={start}>
              {t("Play again")}
            </Button>
          }
        />
      )}
      <p className="unseen" role="status">
        {match.time !== null
          ? t("All matched in {time}.", { time: seconds(match.time) })
          : match.tiles.some(({ state }) => state === "missed")
            ? t("Not a pair.")
            : t("{done} of {total} matched.", { done: match.done, total: match.total })}
      </p>
    </StudyFrame>
  );
}

function Times({ match: { time, misses }, best }: { match: Match; best: number }): ReactElement {
  const items: [string, string][] = [[seconds(best), t("best time|under a number of seconds")]];
  if (time !== null)
    items.unshift(
      [seconds(time), t("this time|under a number of seconds")],
      [figure(misses), plural(misses, "wrong pair|under a number", "wrong pairs")],
    );
  return <Figures items={items} />;
}

function Clock({ since }: { since: number }): ReactElement {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 100);
    return () => clearInterval(timer);
  }, []);
  return (
    <p className="match-clock" role="timer">
      <Icon name="clock" /> {seconds(Math.max(now - since, 0))}
    </p>
  );
}

/** Each tile has a letter, which picks it on a keyboard. */
function Board({ tiles, onPick }: { tiles: Match["tiles"]; onPick: (tile: number) => void }): ReactElement {
  const board = tiles.map(({ face, state }, place) => ({
    face,
    state,
    letter: String.fromCharCode(97 + place),
    pick(): void {
      if (state === "matched") return;
      if (face.sounds.length > 0) play(face.sounds).catch(() => null);
      onPick(place);
    },
  }));
  useKeys(Object.fromEntries(board.map(({ letter, pick }) => [letter, pick])));
  return (
    <fieldset className="board" aria-label={t("Tiles")}>
      {board.map(({ face, state, letter, pick }) => (
        <button
          key={letter}
          type="button"
          data-state={state}
          aria-pressed={state === "chosen"}
          aria-disabled={state === "matched"}
          aria-keyshortcuts={letter}
          onClick={pick}
        >
          <span className="corner" aria-hidden>
            {state === "matched" || state === "missed" ? (
              <Icon name={state === "matched" ? "tick" : "close"} />
            ) : (
              <kbd>{letter.toUpperCase()}</kbd>
            )}
          </span>
          <FaceView face={face} brief />
        </button>
      ))}
    </fieldset>
  );
}
