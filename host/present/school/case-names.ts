import type { Moment, Slip } from "../../core/training/choices.js";
import type { Ask, Choice } from "../../core/training/drills/all.js";
import { type BetKind, PAYOUTS } from "../../core/wagers/payouts/pay.js";
import { type Language, PHRASES, type Phrases } from "../i18n/languages.js";
import { formatNumber } from "../numbers.js";

function sayWinner(kind: string, { school, hands }: Phrases): string {
  if (kind === "tie") return school["say-tie"];
  const hand = kind.startsWith("player") ? hands.player : hands.banker;
  return school[kind.endsWith("by-1") ? "case-wins-by-1" : "case-wins"](hand);
}

function sayPayout(kind: string, { school, pages, language }: Phrases): string {
  const [on, rate] = kind.split(":");
  const bet = PAYOUTS.some((payout) => payout === on) ? pages.banker : pages[on as BetKind];
  return rate === "0"
    ? school["case-pushes"](bet)
    : school["case-pays"](bet, formatNumber(Number(rate), language));
}

/** A case's name, such as `total/9-of-3`, in words. */
export function sayCase(name: string, language: Language): string {
  const phrases = PHRASES[language];
  const { school, caseWords } = phrases;
  const [ask, kind = ""] = name.split("/") as [Ask, string];
  const [first = "", second = ""] = kind.split(/v|-of-/);
  switch (ask) {
    case "banker":
      return school["case-banker"](first, second === "stand" ? school["a-stand"] : second);
    case "player":
      return school["case-player"](kind);
    case "total":
      return school["case-total"](first, second);
    case "natural":
      return school[`say-${kind as Choice}`];
    case "winner":
      return sayWinner(kind, phrases);
    case "error":
      return `${school["spot-error"]}: ${school[`say-${kind as Choice}`]}`;
    case "commission":
      return `${school.commission}: ${school["case-multiple"](kind)}`;
    case "payout":
      return `${school.payouts}: ${sayPayout(kind, phrases)}`;
    case "settle":
      return `${school["take-and-pay"]}: ${sayWinner(kind, phrases)}`;
    case "call":
      return `${school.calls}: ${caseWords[kind as Moment]}`;
    case "remedy":
      return `${school.irregularities}: ${caseWords[kind as Slip]}`;
    default:
      return school[`case-${ask}`];
  }
}
