import type { Doubt, Mistake } from "../core/dealing/mistakes.js";
import { type FeltDoubt, isFeltDoubt } from "../core/table/camera/sighting.js";
import { firstAndCount, sayCards } from "./cards/card-lists.js";
import type { Phrases } from "./i18n/languages.js";
import { message, type NoticeMessage } from "./i18n/messages.js";

export function joinSentences(...sentences: readonly (string | false | null)[]): string {
  return sentences.filter(Boolean).join(" ");
}

/** A mistake as a sentence, and as one page for the LCD. */
export function mistakeMessage(mistake: Mistake | FeltDoubt, phrases: Phrases): NoticeMessage {
  const { say, lcd, hands, camera } = phrases;
  if (isFeltDoubt(mistake)) {
    const said = camera.doubts[mistake.code](hands[mistake.hand], sayCards([mistake.card]));
    const offer = mistake.canAccept && mistake.code !== "card-gone" && camera.asTheyLie;
    return { ...said, say: joinSentences(said.say, offer) };
  }
  switch (mistake.code) {
    case "misdealt":
      return message(mistake.hasDealtOn ? say.count.dealtOn : say.count.misdealt, lcd.count.misdealt);
    case "count-differs": {
      const { counted, isPassing, next } = mistake;
      if (!next) return message(say.count.shoeDiffers(counted), lcd.count.differs);
      const asked = say.count.pass(hands[next.hand], next.card);
      const row = lcd.count.pass(hands[next.hand].toUpperCase(), next.card);
      if (isPassing) return message(`${asked} ${say.count.orNone}`, row);
      return message(`${say.count.differs(counted)} ${asked} ${say.count.orAgain}`, lcd.count.differs, row);
    }
    case "underdraw":
      return message(say.underdraw(hands[mistake.hand]), ...lcd.underdraw(hands[mistake.hand].toUpperCase()));
    case "early-card":
      return message(say.early(hands[mistake.hand]), lcd.early(hands[mistake.hand].toUpperCase()));
    case "irregular": {
      const { breaches, cards } = mistake;
      const [first] = breaches;
      const broken = breaches.map((breach) => say.breach(hands[breach.hand], breach));
      const row = first ? lcd.breach(hands[first.hand], first) : lcd.impossible(firstAndCount(cards));
      return message(say.irregular(broken, sayCards(cards)), row);
    }
    case "overdraw": {
      const { cards, canReuse, beforeCount } = mistake;
      const row = lcd.overdraw(firstAndCount(cards));
      if (!beforeCount) return message(say.overdraw(sayCards(cards), canReuse), row);
      return message(
        joinSentences(say.count.extra(sayCards(cards)), cards.length > 1 && say.count.orSwept),
        row,
      );
    }
    default: {
      const said = doubtMessage(mistake, phrases);
      return {
        ...said,
        say: joinSentences(said.say, mistake.waiting > 0 && say.slips.waiting(mistake.waiting)),
      };
    }
  }
}

function doubtMessage(doubt: Doubt, { say: { slips }, lcd, hands }: Phrases): NoticeMessage {
  const hand = doubt.hand && hands[doubt.hand];
  if (doubt.code === "unread-card")
    return message(slips.unread(doubt.count, hand), lcd.slips.unread(doubt.count));
  const [all, first] = [sayCards(doubt.cards), firstAndCount(doubt.cards)];
  if (doubt.code === "collision") return message(slips.together(all, hand), lcd.slips.together);
  const question = doubt.holdsPlace ? slips.whichCard : slips.useOrDealOn;
  if (doubt.code === "stray-card") return message(`${slips.stray(all)} ${question}`, lcd.slips.stray(first));
  return message(`${slips.impossible(all)} ${question} ${slips.shuffled}`, lcd.impossible(first));
}
