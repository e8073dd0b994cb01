import type { SuitedCard } from "../rules/card.js";
import type { TagRow } from "./import.js";
import type { Deck, Meaning } from "./tags.js";

export type JobRequest =
  | {
      readonly type: "enrol-deck";
      readonly deck?: Deck;
      readonly order?: string;
      /** Forgets the deck's tags first. */
      readonly again?: boolean;
      /** How many decks to enrol, one after the other. */
      readonly decks?: number;
      /** Asks at the end of each suit whether the card in hand is the one named. */
      readonly confirm?: boolean;
    }
  | { readonly type: "enrol-these"; readonly wanted: readonly Meaning[] }
  /** Reads a damaged card's old tag, and then asks for its new one. */
  | { readonly type: "find-card" }
  | { readonly type: "check-deck"; readonly decks?: number };

export const JOB_COMMANDS = ["skip", "undo", "finish", "yes", "no", "next-deck", "wrong"] as const;
export type JobCommand = (typeof JOB_COMMANDS)[number];

/** What the panel's menu and the commands beside a running table can ask of it. */
export type TagRequest =
  | JobRequest
  | { readonly type: "job-command"; readonly command: JobCommand }
  /** In a deck check: the card that the tag in question is really on. */
  | { readonly type: "name-card"; readonly card: SuitedCard }
  | { readonly type: "set-decks"; readonly decks: number }
  | { readonly type: "import-tags"; readonly rows: readonly TagRow[]; readonly replace: boolean };
