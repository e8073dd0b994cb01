import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { tallyOfRun } from "../../../../../core/training/school/runs.js";
import { sayScore } from "../../../../../present/school/reports.js";
import { formatClock } from "../../../../../storage/clock.js";
import type { RecordPart, TraineeRow } from "../../../school-views.js";
import { Button } from "../../controls/button.js";
import { inputValue } from "../../controls/form.js";
import { language, schoolText } from "../../text.js";
import { teach } from "./teach.js";

interface MoveFormProps {
  readonly trainee: number;
  readonly record: RecordPart;
  readonly others: readonly TraineeRow[];
}

/** For a drill or a test that was taken under the wrong name. */
export function MoveForm({
  trainee,
  record: { runs, exams, auditions },
  others,
}: MoveFormProps): JSX.Element {
  const [chosen, setChosen] = useState({ began: 0, to: 0 });
  const kinds = new Map<number, string>([
    ...exams.map(({ began }) => [began, schoolText.exam] as const),
    ...auditions.map(({ began }) => [began, schoolText.audition] as const),
    ...runs.map(
      (run) => [run.began, `${schoolText[run.kind]}: ${sayScore(tallyOfRun(run), language)}`] as const,
    ),
  ]);
  const field = (
    name: keyof typeof chosen,
    label: string,
    options: readonly (readonly [number, string])[],
  ): JSX.Element => (
    <label>
      {label}
      <select
        value={chosen[name]}
        onChange={(event) => setChosen({ ...chosen, [name]: Number(inputValue(event)) })}
      >
        <option value={0} />
        {options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
  const sittings = [...kinds]
    .sort(([one], [other]) => other - one)
    .map(([began, kind]) => [began, `${formatClock(began)} ${kind}`] as const);
  return (
    <details hidden={kinds.size === 0 || others.length === 0}>
      <summary>{schoolText["move-run"]}</summary>
      <div class="stack">
        {field("began", schoolText["move-what"], sittings)}
        {field(
          "to",
          schoolText["move-to"],
          others.map(({ id, name }) => [id, name]),
        )}
        <Button
          disabled={!kinds.has(chosen.began) || !chosen.to}
          onTap={() => teach({ do: "move", trainee, ...chosen }, schoolText["has-moved"])}
        >
          {schoolText.move}
        </Button>
      </div>
    </details>
  );
}
