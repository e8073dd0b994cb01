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

interface ChipWorkProps {
  readonly question: Question;
  readonly rack: readonly Cents[];
  onAnswer(text: string): unknown;
}

interface RackProps {
  readonly rack: readonly Cents[];
  /** The chips that have been taken from the rack. */
  readonly held: readonly Cents[];
  /** Shown while no chip is held. */
  readonly hint: string;
  onHold(held: Cents[]): void;
}

function sumOfChips(chips: readonly Cents[]): Cents {
  return sumOf(chips, (chip) => chip);
}

function Rack({ rack, held, hint, onHold }: RackProps): JSX.Element {
  const highestFirst = [...rack].reverse();
  const piles = highestFirst
    .map((chip) => ({ chip, count: held.filter((each) => each === chip).length }))
    .filter(({ count }) => count > 0);
  return (
    <>
      <div class="in-hand" role="status" aria-label={schoolText["in-hand"]}>
        {held.length > 0 ? <Piles piles={piles} /> : <small class="dim">{hint}</small>}
        {held.length > 0 && <b>{chipsText(sumOfChips(held))}</b>}
      </div>
      <fieldset class="tray" aria-label={schoolText.rack}>
        {highestFirst.map((chip) => (
          <button
            key={chip}
            type="button"
            data-each-tap
            aria-label={chipsText(chip)}
            onClick={() => onHold([...held, chip])}
          >
            <Chip chip={chip} />
          </button>
        ))}
      </fieldset>
    </>
  );
}

/** The trainee settles a whole layout, and nothing is graded until they say that it is done. */
export function TakeAndPay({ question: { bets = [], boxes }, rack, onAnswer }: ChipWorkProps): JSX.Element {
  const [moves, setMoves] = useState<ChipMove[]>([]);
  const [spot, setSpot] = useState<string>();
  const [held, setHeld] = useState<Cents[]>([]);
  const canMake = (act: ChipMove["act"]): boolean =>
    spot !== undefined &&
    (act === "take") === (held.length === 0) &&
    !moves.some((move) => move.spot === spot && (move.act === act || move.act === "take"));
  const make = (act: ChipMove["act"]): void => {
    setMoves([...moves, { act, spot: spot ?? "", amount: sumOfChips(held) }]);
    setHeld([]);
    // The seat that was paid stays in hand where its commission may have to be marked next.
    if (act !== "pay" || !boxes) setSpot(undefined);
  };
  const undo = (): void => (held.length > 0 ? setHeld(held.slice(0, -1)) : setMoves(moves.slice(0, -1)));
  const typed = moves.map(
    ({ act, spot: at, amount }) => `${act} ${at} ${act === "take" ? "" : formatChips(amount)}`,
  );
  const acts = boxes ? (["take", "pay", "mark"] as const) : (["take", "pay"] as const);
  return (
    <>
      <Felt bets={bets} moves={moves} ringed={spot ? [spot] : []} onPick={setSpot} />
      {boxes && <Boxes boxes={boxes} moves={moves} />}
      <Rack rack={rack} held={held} hint={schoolText["how-to-tap"]} onHold={setHeld} />
      <div class="chip-acts">
        {acts.map((act) => (
          <Button key={act} disabled={!canMake(act)} onTap={() => make(act)}>
            {schoolText[act]}
          </Button>
        ))}
        <Button repeats disabled={moves.length + held.length === 0} onTap={undo}>
          {schoolText.undo}
        </Button>
        <Button
          class="main"
          disabled={moves.length === 0 || held.length > 0}
          onTap={() => onAnswer(typed.join(" "))}
        >
          {schoolText.done}
        </Button>
      </div>
    </>
  );
}

/** At the shuffle, the trainee counts out what one seat owes. */
export function Collect({ question: { boxes = [], seat }, rack, onAnswer }: ChipWorkProps): JSX.Element {
  const [held, setHeld] = useState<Cents[]>([]);
  return (
    <>
      <Boxes boxes={boxes} seat={seat} />
      <Rack rack={rack} held={held} hint={schoolText["how-to-collect"]} onHold={setHeld} />
      <div class="chip-acts">
        <Button repeats disabled={held.length === 0} onTap={() => setHeld(held.slice(0, -1))}>
          {schoolText.undo}
        </Button>
        <Button
          class="main"
          disabled={held.length === 0}
          onTap={() => onAnswer(formatChips(sumOfChips(held)))}
        >
          {schoolText.collect}
        </Button>
      </div>
    </>
  );
}
