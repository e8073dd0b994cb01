import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ChipMove } from "../../../../../core/training/drills/take-and-pay/moves.js";
import type { Question } from "../../../../../core/training/school/schema.js";
import { type Cents, sumOf } from "../../../../../core/wagers/chips.js";
import { formatChips } from "../../../../../present/numbers.js";
import { Button } from "../../controls/button.js";
import { chipsText, schoolText } from "../../text.js";
import { Chip, Piles } from "./chips.js";
import { Boxes, Felt } from "./felt.js";
import { css } from "./take-and-pay.module.css";

export interface AnswersProps {
  readonly question: Question;
  readonly rack: readonly Cents[];
  onAnswer(text: string): Promise<unknown>;
}

interface RackProps {
  readonly rack: readonly Cents[];
  /** The chips that have been taken from the rack. */
  readonly inHand: readonly Cents[];
  /** Shown while no chip is held. */
  readonly hint: string;
  onChange(inHand: Cents[]): void;
}

function sumOfChips(chips: readonly Cents[]): Cents {
  return sumOf(chips, (chip) => chip);
}

function Rack({ rack, inHand, hint, onChange }: RackProps): JSX.Element {
  const highestFirst = [...rack].reverse();
  const piles = highestFirst
    .map((chip) => ({ chip, count: inHand.filter((each) => each === chip).length }))
    .filter(({ count }) => count > 0);
  return (
    <>
      <div class={css("in-hand")} role="status" aria-label={schoolText["in-hand"]}>
        {inHand.length > 0 ? <Piles piles={piles} /> : <small class="dim">{hint}</small>}
        {inHand.length > 0 && <b>{chipsText(sumOfChips(inHand))}</b>}
      </div>
      <fieldset class={css("tray")} aria-label={schoolText.rack}>
        {highestFirst.map((chip) => (
          <button
            key={chip}
            type="button"
            data-each-tap
            aria-label={chipsText(chip)}
            onClick={() => onChange([...inHand, chip])}
          >
            <Chip chip={chip} />
          </button>
        ))}
      </fieldset>
    </>
  );
}

/** The trainee settles a whole layout, and nothing is graded until they say that it is done. */
export function TakeAndPay({ question: { bets = [], boxes }, rack, onAnswer }: AnswersProps): JSX.Element {
  const [moves, setMoves] = useState<ChipMove[]>([]);
  const [spot, setSpot] = useState<string>();
  const [inHand, setInHand] = useState<Cents[]>([]);
  const canMake = (act: ChipMove["act"]): boolean =>
    spot !== undefined &&
    (act === "take") === (inHand.length === 0) &&
    !moves.some((move) => move.spot === spot && (move.act === act || move.act === "take"));
  const make = (act: ChipMove["act"]): void => {
    setMoves([...moves, { act, spot: spot ?? "", amount: sumOfChips(inHand) }]);
    setInHand([]);
    // The seat that was paid stays in hand where its commission may have to be marked next.
    if (act !== "pay" || !boxes) setSpot(undefined);
  };
  const undo = (): void =>
    inHand.length > 0 ? setInHand(inHand.slice(0, -1)) : setMoves(moves.slice(0, -1));
  const typed = moves.map(
    ({ act, spot: at, amount }) => `${act} ${at} ${act === "take" ? "" : formatChips(amount)}`,
  );
  const acts = boxes ? (["take", "pay", "mark"] as const) : (["take", "pay"] as const);
  return (
    <>
      <Felt bets={bets} moves={moves} ringed={spot ? [spot] : []} onPick={setSpot} />
      {boxes && <Boxes boxes={boxes} moves={moves} />}
      <Rack rack={rack} inHand={inHand} hint={schoolText["how-to-tap"]} onChange={setInHand} />
      <div class="chip-acts">
        {acts.map((act) => (
          <Button key={act} disabled={!canMake(act)} onTap={() => make(act)}>
            {schoolText[act]}
          </Button>
        ))}
        <Button repeats disabled={moves.length + inHand.length === 0} onTap={undo}>
          {schoolText.undo}
        </Button>
        <Button
          class="main"
          disabled={moves.length === 0 || inHand.length > 0}
          onTap={() => onAnswer(typed.join(" "))}
        >
          {schoolText.done}
        </Button>
      </div>
    </>
  );
}

/** At the shuffle, the trainee counts out what one seat owes. */
export function Collect({ question: { boxes = [], seat }, rack, onAnswer }: AnswersProps): JSX.Element {
  const [inHand, setInHand] = useState<Cents[]>([]);
  return (
    <>
      <Boxes boxes={boxes} seat={seat} />
      <Rack rack={rack} inHand={inHand} hint={schoolText["how-to-collect"]} onChange={setInHand} />
      <div class="chip-acts">
        <Button repeats disabled={inHand.length === 0} onTap={() => setInHand(inHand.slice(0, -1))}>
          {schoolText.undo}
        </Button>
        <Button
          class="main"
          disabled={inHand.length === 0}
          onTap={() => onAnswer(formatChips(sumOfChips(inHand)))}
        >
          {schoolText.collect}
        </Button>
      </div>
    </>
  );
}
