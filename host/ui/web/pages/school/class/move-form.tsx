import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { tallyOfRun } from "../../../../../core/training/school/runs.js";
import { sayScore } from "../../../../../present/school/reports.js";
import { formatClock } from "../../../../../storage/clock.js";
import type { RecordPart, TraineeRow } from "../../../school-views.js";
import { Button } from "../../controls/button.js";
import { language, schoolText } from "../../text.js";
import { Select } from "./select.js";
import { teach } from "./teach.js";

interface MoveFormProps {
  readonly trainee: number;
  readonly record: RecordPart;
  readonly others: readonly TraineeRow[];
}

/** For a drill or a test that was taken under the wrong name. */
export function MoveForm({ trainee, record, others }: MoveFormProps): JSX.Element {
  const [began, setBegan] = useState(0);
  const [to, setTo] = useState(0);
  const kinds = new Map<number, string>();
  for (const exam of record.exams) kinds.set(exam.began, schoolText.exam);
  for (const audition of record.auditions) kinds.set(audition.began, schoolText.audition);
  for (const run of record.runs)
    kinds.set(run.began, `${schoolText[run.kind]}: ${sayScore(tallyOfRun(run), language)}`);
  return (
    <details hidden={kinds.size === 0 || others.length === 0}>
      <summary>{schoolText["move-run"]}</summary>
      <div class="stack">
        <Select
          label={schoolText["move-what"]}
          value={began}
          options={[0, ...[...kinds.keys()].sort((one, other) => other - one)]}
          textOf={(time) => (time ? `${formatClock(time)} ${kinds.get(time)}` : "")}
          onPick={setBegan}
        />
        <Select
          label={schoolText["move-to"]}
          value={to}
          options={[0, ...others.map(({ id }) => id)]}
          textOf={(id) => others.find((other) => other.id === id)?.name}
          onPick={setTo}
        />
        <Button
          disabled={!kinds.has(began) || !to}
          onTap={() => teach({ do: "move", trainee, began, to }, schoolText["has-moved"])}
        >
          {schoolText.move}
        </Button>
      </div>
    </details>
  );
}
