import type { Mistake } from "../dealing/announcements.js";
import { burnOwed, cardsLeft, comingCoup, coupOnDisplay, isSpent, mistakeOf } from "../dealing/shoe.js";
import type { Card } from "../rules/card.js";
import { type Coup, type Winner, winnerOf } from "../rules/coup.js";
import { MENU, type MenuItem, type Situation } from "./controls.js";
import { situationOf } from "./situation.js";
import type { Device, Notice, TableState } from "./state.js";

export type Trouble = `${Device}-offline` | "not-logging";

/** The whole table as the room may see it. Every output draws from this alone. */
export interface View {
  readonly situation: Situation;
  readonly shoe: number;
  readonly coupNumber: number;
  readonly cardsLeft: number;
  readonly coup: Coup;
  readonly winner: Winner | null;
  /** While the opening burn lasts. */
  readonly burn: { readonly owed: number | "turn"; readonly last: Card | null } | null;
  /** How near the end of the shoe is, once that is known. */
  readonly ending: "one-more" | "last" | "shuffle" | null;
  readonly mistake: Mistake | null;
  readonly notice: Notice | null;
  readonly menuItem: MenuItem | null;
  readonly troubles: readonly Trouble[];
}

export function viewOf(state: TableState): View {
  const { shoe } = state.dealing;
  const coup = coupOnDisplay(shoe);
  const owed = burnOwed(shoe);
  const troubles: Trouble[] = [];
  if (state.online.reader === false) troubles.push("reader-offline");
  if (!state.logging) troubles.push("not-logging");
  if (state.online.panel === false) troubles.push("panel-offline");

  return {
    situation: situationOf(state),
    shoe: shoe.number,
    coupNumber: shoe.layout.stage === "cleared" && !isSpent(shoe) ? comingCoup(shoe) : shoe.layout.number,
    cardsLeft: cardsLeft(shoe),
    coup,
    winner: winnerOf(coup),
    burn: owed === 0 ? null : { owed, last: shoe.burn.cards.at(-1)?.card ?? null },
    ending: isSpent(shoe)
      ? "shuffle"
      : shoe.cut && (comingCoup(shoe) < shoe.cut.lastCoup ? "one-more" : "last"),
    mistake: mistakeOf(shoe),
    notice: state.notice,
    menuItem: state.overlay?.type === "menu" ? (MENU[state.overlay.index] ?? null) : null,
    troubles,
  };
}
