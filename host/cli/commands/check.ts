import type { Command } from "commander";
import { resultOf } from "../../core/dealing/result.js";
import { checkHands, type Verdict } from "../../core/rules/check.js";
import { type Coup, handOf } from "../../core/rules/coup.js";
import { gameOf } from "../../core/rules/game.js";
import { reasonsFor } from "../../core/rules/reasons.js";
import { PHRASES, type Phrases } from "../../present/i18n/languages.js";
import { sayResult } from "../../present/sentences.js";
import { loadConfig } from "../../storage/config/load.js";
import { InputError } from "../../storage/errors.js";
import { print, printJson } from "../../ui/terminal/stdout.js";
import { withExamples } from "../examples.js";
import { parseHand } from "../hand.js";
import { action, type CommonFlags } from "../options.js";

/** A check names no card and no pair, so any card that is worth nothing will do for a `0`. */
const WORTH_NOTHING = "T";

export function define(command: Command): void {
  command.allowExcessArguments().action(action(() => check(command.args, command.opts())));
  withExamples(
    command,
    ["Check a coup. Give Player's cards first, and then Banker's.", 'sabot check "2S 2H 7H" "AD 3C 4S"'],
    [
      "Check a coup of banque. Give the right hand, the left, and the banker's.",
      'sabot check "4S 3H" "KD 6C" "5S 2H"',
    ],
  );
}

/** `texts` are the hands in deal order: two of them, or banque's three. */
function check(texts: readonly string[], flags: CommonFlags): number {
  if (texts.length > 3)
    throw new InputError('Put each hand in quotes, as in: sabot check "2S 2H 7H" "AD 3C 4S"');
  const { language, settings } = loadConfig(flags);
  const phrases = PHRASES[language];
  const { say, hands } = phrases;
  if (settings.game === "banque" && texts.length < 3)
    throw new InputError("Banque has three hands. Give the right, the left and the banker's.");
  const house = texts.length === 3 ? { ...settings, game: "banque" as const } : settings;
  const game = gameOf(house);
  const laid = [...game.sides, "banker" as const].map((name, index) => [
    name,
    parseHand(`${PHRASES.en.hands[name]}'s hand`, texts[index] ?? "", settings, WORTH_NOTHING),
  ]);
  const { coup, error } = checkHands(game, Object.fromEntries(laid));

  const rules =
    house.game === "punto-banco" ? reasonsFor(coup).map(say.reason) : freeRules(coup, error, phrases);
  if (rules.length === 0 && house.game !== "banque") rules.push(say.dealOrder);
  const result = error ? undefined : resultOf(coup, { id: 0, shoe: 0, coup: 0 });
  const message = error ? say.wrong(error.code, hands[error.hand]) : say.correct;
  if (flags.json) {
    printJson({
      type: "check",
      correct: !error,
      message,
      rules,
      winner: result?.winner ?? null,
      winners: result?.winners,
      error,
    });
  } else {
    for (const line of [message, ...rules, ...(result ? [sayResult(result, phrases)] : [])]) print(line);
  }
  return error ? 1 : 0;
}

/** Where draws are free, only a natural or a forced draw has a rule to name. */
function freeRules(coup: Coup, error: Verdict["error"], { say, hands }: Phrases): string[] {
  const naturals = coup.hands
    .filter(({ action }) => action === "natural")
    .map(({ name }) => say.natural(hands[name]));
  const hand = error && handOf(coup, error.hand);
  if (hand?.cards.length !== 2 || naturals.length > 0) return naturals;
  return [
    say.breach(hands[hand.name], { hand: hand.name, total: hand.total, drew: error?.code === "overdraw" }),
  ];
}
