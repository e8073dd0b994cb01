import type { ShownCoup } from "../core/dealing/layout.js";
import type { Mistake } from "../core/dealing/mistakes.js";
import { winnersOf } from "../core/dealing/result.js";
import type { Result } from "../core/dealing/schema.js";
import { type Hand, mustChoose } from "../core/rules/coup.js";
import { type GameName, type HandName, PUNTO_BANCO } from "../core/rules/game.js";
import { reasonsFor } from "../core/rules/reasons.js";
import type { FeltDoubt } from "../core/table/camera/sighting.js";
import { isCountQuestion } from "../core/table/dealer/count-question.js";
import type { Notice } from "../core/table/notices.js";
import type { SideAdvice } from "../core/table/view/advice.js";
import type { DealingView, JobView, NamedBank } from "../core/table/view/view.js";
import { shortItem } from "./cards/card-lists.js";
import { type Language, PHRASES, type Phrases } from "./i18n/languages.js";
import type { NoticeMessage } from "./i18n/messages.js";
import { joinSentences, mistakeMessage } from "./mistakes.js";
import { formatChips, formatDecimal } from "./numbers.js";

export function sayMistake(mistake: Mistake | FeltDoubt, phrases: Phrases): string {
  return mistakeMessage(mistake, phrases).say;
}

export function noticeMessage(notice: Notice, { notices }: Phrases): NoticeMessage {
  const phrase = notices[notice.code];
  // The compiler cannot see that the function for a code takes the notice with that code.
  return typeof phrase === "function" ? (phrase as (notice: Notice) => NoticeMessage)(notice) : phrase;
}

export function sayJob(job: JobView, { cards, proving }: Phrases): string {
  const { say } = cards;
  if (job.again) return say.again;
  switch (job.activity) {
    case "enrolling":
      return say.next(job.next);
    case "suit-question":
      return proving.say.suitQuestion(job.named.card);
    case "deck-done":
      return proving.say.deckDone(cards.deck(job.deck));
    case "finding":
      return say.find;
    case "naming":
      return job.isGuess ? proving.say.guess(job.shown.card) : proving.say.which;
    case "checking": {
      const { last, count } = job;
      if (!last) return say.check(count);
      return `${shortItem("code" in last ? last.code : (last.tag ?? last.card))}: ${say.check(count)}`;
    }
  }
}

export function sayResult(result: Result, { say, hands, calls }: Phrases): string {
  // In banque a natural beats a drawn hand that is as high or higher, and the totals alone would look wrong.
  const wins = (hand: string, total: number, against: number): string =>
    total > against ? say.wins(hand, total, against) : calls.beatsDrawn(hand, `${total}`, `${against}`);
  const banker = result.hands.banker?.total ?? 0;
  const saySide = ([side, winner]: ReturnType<typeof winnersOf>[number]): string => {
    const own = result.hands[side]?.total ?? 0;
    if (winner === "player") return wins(hands[side], own, banker);
    const sentence = winner === "tie" ? say.tie(own) : wins(hands.banker, banker, own);
    // Banque has two sides, and this sentence does not name its own.
    return side === "player" ? sentence : `${hands[side]}: ${sentence}`;
  };
  return winnersOf(result).map(saySide).join(" ");
}

/** Why the rule says draw or stand: the latest ruling in this coup. It never gives away a face-down card. */
export function sayRuling({ hands, next }: ShownCoup, game: GameName, phrases: Phrases): string | undefined {
  if (next && mustChoose({ hands })) return phrases.say.choose(phrases.hands[next]);
  if (hands.some((hand) => hand.total === null)) {
    const naturals = hands.filter((hand) => hand.action === "natural");
    return naturals.map(({ name }) => phrases.say.natural(phrases.hands[name])).join(" ") || undefined;
  }
  if (game !== "punto-banco") return undefined;
  // Every hand has a total here, so no card is face down.
  const reasons = reasonsFor({ game: PUNTO_BANCO, hands: hands as Hand[], next });
  // Of two naturals, name the higher one.
  if (reasons[0]?.rule === "natural") reasons.sort((one, other) => one.total - other.total);
  const latest = reasons.at(-1);
  return latest && phrases.say.reason(latest);
}

/** Empty while any hand is face down. */
export function sayTotals({ hands }: ShownCoup, phrases: Phrases): string {
  if (hands.some(({ total }) => total === null)) return "";
  return `${hands.map(({ name, total }) => `${phrases.hands[name]} ${total}`).join(", ")}.`;
}

/** Which of the opening cards comes next, and how many they are. Null once they are dealt. */
export function nextOpeningCard({ hands }: ShownCoup): [number: number, of: number] | null {
  const dealt = hands.reduce((sum, { cards }) => sum + cards.length, 0);
  return dealt < 2 * hands.length ? [dealt + 1, 2 * hands.length] : null;
}

/** An opening card must not sound like a third card, or a dealer whose card was missed would draw one. */
export function sayNextCard(coup: ShownCoup, hand: HandName, { say, hands }: Phrases): string {
  const opening = nextOpeningCard(coup);
  return opening ? say.opening(hands[hand], ...opening) : say.cardTo(hands[hand]);
}

/** What the dealer is to do now, or who won. */
export function sayCall(view: DealingView, phrases: Phrases): string {
  const { coup, result, burn, ending } = view;
  const { say, hands } = phrases;
  if (view.blind) return "";
  if (view.overlay?.type === "gap") return say.slips.gap(view.overlay.at);
  if (isCountQuestion(view.situation)) return `${sayTotals(coup, phrases)} ${say.count.question}`.trim();
  if (view.mistake?.code === "count-differs" && view.mistake.next)
    return say.count.pass(hands[view.mistake.next.hand], view.mistake.next.card);
  if (view.mistake?.code === "unread-card") return say.slips.passUnread;
  if (view.situation === "doubt" && !coup.next) return say.slips.inDoubt;
  if (burn) return say.burn(burn.owed);
  if (view.hasBacks && !coup.next) return phrases.camera.turnOver;
  if (view.situation === "turning") return say.turn;
  if (view.isUnchecked && view.situation === "dealing")
    return `${sayTotals(coup, phrases)} ${phrases.camera.checking}`;
  if (view.situation === "judging") return phrases.calls.awaitsRuling;
  if (coup.next && mustChoose(coup))
    return say.choose(hands[coup.next] + (view.chooser ? ` (${view.chooser})` : ""));
  const next = coup.next && ending !== "shuffle" ? sayNextCard(coup, coup.next, phrases) : "";
  return joinSentences(result && sayResult(result, phrases), next, ending && say.endings[ending]);
}

export function sayAdvice({ against, draw, stand }: SideAdvice, { say, hands, language }: Phrases): string {
  const percent = (chance: number): string => formatDecimal(100 * chance, language);
  return say.advice(hands[against], percent(draw.win), percent(stand.win));
}

export function sayBank({ stage, name, amount }: NamedBank, language: Language): string {
  const { pages } = PHRASES[language];
  if (!name) return stage === "auction" ? pages["bank-auction"] : pages["bank-nobody"];
  const phrase = stage === "auction" ? pages["bank-bid"] : pages[`bank-${stage}`];
  return phrase(name, formatChips(amount, language));
}

/** `limit` is the amount or the time that the refusal names, if it names one. */
export function sayRefusal(code: keyof Phrases["refusals"], language: Language, limit = ""): string {
  const phrase = PHRASES[language].refusals[code];
  return typeof phrase === "string" ? phrase : phrase(limit);
}
