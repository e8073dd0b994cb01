import type { JSX, RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Areas, handsInPicture } from "../../../../core/config/areas.js";
import { formatCard, isRed, RANKS, type Suit } from "../../../../core/rules/card.js";
import type { GameName, HandName } from "../../../../core/rules/game.js";
import { boxOf, type Point } from "../../../../devices/camera/vision/geometry.js";
import type { DeckPart } from "../../../../storage/camera-deck.js";
import type { CameraAnswer } from "../../server/camera-routes.js";
import type { Parts } from "../../views.js";
import { askAsDealer, fetchReply } from "../connection.js";
import { Button, ConfirmButton } from "../controls/button.js";
import { Login } from "../joining/join.js";
import { language, pageText, phrases } from "../text.js";
import { css } from "./page.module.css";
import { CameraView } from "./view.js";

const { page: words, advice: adviceText, parts: partNames } = phrases.camera;
const REFRESH_MS = 1000;
/** A picture that is older than this is taken away. */
const STALE_MS = 5000;
const PARTS = Object.keys(partNames) as DeckPart[];

export function CameraPage({ dealer, table }: Parts): JSX.Element {
  if (!dealer) return <Login />;
  return (
    <main class={css("narrow camera")}>
      <h1>{pageText.camera}</h1>
      {dealer.hasCamera ? <Watching game={table.game} /> : <p>{words.none}</p>}
      <a href="/dealer">{phrases.setup.page.deal}</a>
    </main>
  );
}

/** The camera's latest answer, when it came, and why it is no longer live, if it is not. */
function useStatus(
  picture: RefObject<HTMLImageElement | null>,
): [CameraAnswer | undefined, number, string | null] {
  const [[status, turn], setStatus] = useState<[CameraAnswer | undefined, number]>([undefined, 0]);
  const [failure, setFailure] = useState<string | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setFailure((known) => known ?? words.waiting), STALE_MS);
    return () => clearTimeout(timer);
  }, [turn]);
  useEffect(() => {
    let isShown = true;
    const refresh = async (): Promise<void> => {
      if (!isShown) return;
      // A browser shows the old picture until the new one has come, so each must come before the next is asked for.
      if (!document.hidden && picture.current?.complete !== false) {
        const reply = await fetchReply<CameraAnswer>("/api/camera");
        if ("answer" in reply) setStatus([reply.answer, Date.now()]);
        setFailure("answer" in reply ? null : reply.message);
      }
      setTimeout(refresh, REFRESH_MS);
    };
    void refresh();
    return () => {
      isShown = false;
    };
  }, []);
  return [status, turn, failure];
}

/** Each hand's area has two taps, at opposite corners. */
function areasFrom(taps: readonly Point[], hands: readonly HandName[]): Areas {
  return Object.fromEntries(
    hands.slice(0, taps.length >> 1).map((hand, at) => {
      const { left, top, right, bottom } = boxOf(taps.slice(2 * at, 2 * at + 2));
      return [hand, [left, top, right, bottom]];
    }),
  );
}

/** A double tap, or two corners with no room for a card between them, marks nothing. */
function isSlip(taps: readonly Point[], [x, y]: Point): boolean {
  const last = taps.at(-1);
  if (!last) return false;
  const steps = [Math.abs(x - last[0]), Math.abs(y - last[1])];
  return taps.length % 2 ? Math.min(...steps) < 0.08 : Math.max(...steps) < 0.01;
}

function Watching({ game }: { game: GameName }): JSX.Element {
  const picture = useRef<HTMLImageElement>(null);
  const [status, turn, failure] = useStatus(picture);
  // Null unless the areas are being marked.
  const [taps, setTaps] = useState<readonly Point[] | null>(null);
  if (!status) return <p role="status">{failure ?? words.waiting}</p>;
  const { isTeaching } = status;
  const advice = failure ? null : status.advice;
  const trouble = failure ?? status.trouble?.[language];
  const hands = handsInPicture(game);
  const tap = (point: Point): void => {
    if (!taps || !advice || isSlip(taps, point)) return;
    const all = [...taps, point];
    setTaps(all.length < 2 * hands.length ? all : null);
    if (all.length === 2 * hands.length)
      void askAsDealer({ type: "camera-areas", areas: areasFrom(all, hands) });
  };
  const teach = (): Promise<unknown> => {
    setTaps(null);
    return askAsDealer({ type: "camera-teaching", on: true });
  };
  const marking =
    taps &&
    advice &&
    words.tapCorner(phrases.hands[hands[taps.length >> 1] ?? "banker"], taps.length % 2 === 0);
  const isPoor = advice !== "good" && advice !== "noCards";

  return (
    <>
      <CameraView
        status={failure ? { cards: [], advice } : status}
        picture={picture}
        turn={turn}
        areas={isTeaching ? {} : taps ? areasFrom(taps, hands) : status.areas}
        corner={taps && taps.length % 2 ? taps.at(-1) : undefined}
        onTap={tap}
      />
      <div class={css("said stack")} role="status">
        {marking && <p class="warning">{marking}</p>}
        {!marking && trouble && !(isTeaching && advice) && <p class="warning">{trouble}</p>}
        {!marking && advice && <p class={isPoor ? "warning" : ""}>{adviceText[advice]}</p>}
      </div>
      {isTeaching ? (
        <Teaching status={status} />
      ) : (
        <>
          <p class="dim">{words.areasHint}</p>
          <Button onTap={() => setTaps(taps ? null : [])}>{taps ? pageText.cancel : words.areas}</Button>
          <p class="dim">{words.teachHint}</p>
          <Button class={status.taught.length < 4 ? "main" : ""} onTap={teach}>
            {words.teach}
          </Button>
        </>
      )}
    </>
  );
}

function Teaching({ status: { taught, lesson } }: { status: CameraAnswer }): JSX.Element {
  const [chosen, setChosen] = useState<DeckPart>();
  const part = chosen ?? PARTS.find((each) => !taught.includes(each)) ?? "back";
  const suit = part === "back" ? undefined : (part[0]?.toUpperCase() as Suit);
  const learn = (): Promise<unknown> => {
    setChosen(undefined);
    return askAsDealer({ type: "camera-learn", part });
  };
  return (
    <>
      <div class="row">
        {PARTS.map((each) => (
          <Button key={each} pressed={each === part} onTap={() => setChosen(each)}>
            {taught.includes(each) && "✓ "}
            {partNames[each]}
          </Button>
        ))}
      </div>
      <p>{words.layOut(part)}</p>
      {suit && (
        <div class={css("order")}>
          {RANKS.map((rank) => (
            <span key={rank} class={css(isRed(`${rank}${suit}`) ? "red" : "")}>
              {formatCard(`${rank}${suit}`)}
            </span>
          ))}
        </div>
      )}
      <Button class="main" onTap={learn}>
        {words.learn}
      </Button>
      <p class={css(lesson?.isLearnt === false ? "said warning" : "said")} role="status">
        {lesson?.text[language]} {lesson?.isLearnt && words.check}
      </p>
      <div class="row">
        <Button onTap={() => askAsDealer({ type: "camera-teaching", on: false })}>{pageText.done}</Button>
        {taught.length > 0 && (
          <ConfirmButton onTap={() => askAsDealer({ type: "camera-forget" })}>{words.forget}</ConfirmButton>
        )}
      </div>
    </>
  );
}
