import type { Night, Returned } from "../../../../core/wagers/schema.js";
import type { Parts } from "../../views.js";
import { chipsText, pageText, phrases } from "../text.js";

export const nightText = phrases.night;

/** What became of a stake, and why. In the points game a stake is 0. */
export function returnedText({ stake, reason }: Pick<Returned, "stake" | "reason">): string {
  const { returned, stakeBack, pickBack, notPlaced } = nightText;
  if (stake === 0) return `${pickBack} ${returned[reason]}`;
  return `${(reason === "not-repeated" ? notPlaced : stakeBack)(chipsText(stake))} ${returned[reason]}`;
}

/** Such as "Tournament, 14 coups". A counted night may be dealt without the table. */
export function kindText({ scoring, style, coups }: Pick<Night, "scoring" | "style" | "coups">): string {
  const kind = nightText.kinds[scoring === "points" ? scoring : style];
  return style === "counted" && coups === 0 ? kind : `${kind}, ${nightText.coups(coups)}`;
}

/** The isolates keep a name that is written from right to left from turning the sentence around it. */
export function namesText(names: readonly string[]): string {
  return names.map((name) => (/[\u0590-\u08ff\u200f]/.test(name) ? `\u2068${name}\u2069` : name)).join(", ");
}

export function wonByText(winners: readonly string[]): string {
  if (winners.length === 0) return "";
  return pageText[winners.length > 1 ? "shared-by" : "won-by"](namesText(winners));
}

export function winnersText({ standings }: Pick<Parts["night"], "standings">): string {
  return wonByText(standings.filter(({ place }) => place === 1).map(({ name }) => name));
}

/** How far a tournament or a points game has come. */
export function stageText({ tournament, coups, agreedCoups }: Parts["night"]): string {
  if (tournament?.phase === "last") return nightText.lastCoup;
  return tournament?.phase === "extra" ? nightText.extraCoup : pageText["coup-of"](coups + 1, agreedCoups);
}

/** To follow a tournament's other terms. */
export function riseText({ rise }: NonNullable<Parts["night"]["tournament"]>): string {
  return rise ? ` · ${nightText.rise(chipsText(rise.minimum), rise.inCoups)}` : "";
}
