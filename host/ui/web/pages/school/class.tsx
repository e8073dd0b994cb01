import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { SchoolAction } from "../../../../core/training/actions.js";
import { examCoups } from "../../../../core/training/cases.js";
import { LEVELS } from "../../../../core/training/lesson.js";
import type { ExamPlan, Trainee } from "../../../../core/training/school.js";
import { formatDecimal } from "../../../../present/numbers.js";
import { sayCase, stackLines } from "../../../../present/reports.js";
import type { SchoolRequest } from "../../../../storage/journal/school-format.js";
import type { Parts } from "../../views.js";
import { askAsDealer } from "../connection.js";
import { Button, ConfirmButton, FieldForm, HandOver, inputValue, Login } from "../controls.js";
import { PanelMirror, Teaching } from "../dealer/panel.js";
import { Hands } from "../hands.js";
import { language, pageText, percentText, schoolText } from "../text.js";
import { TraineeRecord } from "./record.js";

const teach = (action: SchoolAction): Promise<unknown> =>
  askAsDealer({ type: "teach", request: { type: "school", action } as SchoolRequest });

type Overview = NonNullable<Parts["class"]>;

export function ClassPage({ class: overview, dealer, table, shoe }: Parts): JSX.Element {
  const [picked, setPicked] = useState<number>();
  if (!overview || !dealer) return <Login />;
  const { trainees, plan, atTable } = overview;
  const row = trainees.find(({ id }) => id === picked);
  return (
    <main class="school">
      <header class="row">
        <h1 class="grow">{pageText.class}</h1>
        <a href="/school">{shoe.url}school</a>
      </header>
      {atTable && (
        <section class="sitting stack screen-only" aria-label={schoolText["at-the-table"]}>
          <div class="row">
            <h2 class="grow">
              {schoolText["at-the-table"]}: {trainees.find(({ id }) => id === atTable.trainee)?.name} ·{" "}
              {schoolText[atTable.level]}
            </h2>
            <Button onTap={() => askAsDealer({ type: "teach", request: { type: "end-lesson" } })}>
              {schoolText["end-lesson"]}
            </Button>
          </div>
          <Hands table={table} />
          <p class="call">{table.call}</p>
          <Teaching table={table} />
          <PanelMirror dealer={dealer} />
        </section>
      )}
      <section class="sheet stack screen-only">
        <table class="overview">
          <thead>
            <tr>
              <th>{pageText.name}</th>
              {(["decisions", "accuracy", "speed", "hints", "weakest", "last-exam"] as const).map((word) => (
                <th key={word}>{schoolText[word]}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {trainees.map((each) => (
              <tr key={each.id}>
                <td>
                  <Button pressed={each === row} onTap={() => setPicked(each.id)}>
                    {each.name}
                  </Button>
                </td>
                <td>{each.decisions}</td>
                <td>{each.decisions > 0 && percentText(each.accuracy / 100)}</td>
                <td>{each.decisions > 0 && `${formatDecimal(each.seconds, language)} s`}</td>
                <td>{each.hints}</td>
                <td>{each.weakest.slice(0, 1).map((name) => sayCase(name, language))}</td>
                <td>{each.isSitting ? schoolText.sitting : each.exam && schoolText[each.exam]}</td>
              </tr>
            ))}
          </tbody>
        </table>
        <FieldForm
          label={schoolText["add-trainee"]}
          button={pageText.add}
          submit={(name) => teach({ do: "enrol", name, key: null })}
        />
        <p class="row">
          <a class="button" href="/class.csv">
            {pageText.csv}
          </a>
        </p>
      </section>
      {row && <PickedTrainee key={row.id} row={row} plan={plan} url={shoe.url} />}
      <PlanForm key={JSON.stringify(plan)} plan={plan} />
    </main>
  );
}

function PickedTrainee({
  row,
  plan,
  url,
}: {
  row: Overview["trainees"][number];
  plan: ExamPlan;
  url: string;
}): JSX.Element {
  const { id: trainee, name, decisions, exam, examBegan } = row;
  const [record, setRecord] = useState<Pick<Trainee, "progress" | "exams">>();
  useEffect(
    () => void askAsDealer<typeof record>({ type: "record", trainee }).then(setRecord),
    [trainee, decisions, exam, examBegan],
  );
  return (
    <>
      <section class="sheet stack screen-only">
        <h2>
          {name} · {schoolText["at-the-table"]}
        </h2>
        <div class="row">
          {LEVELS.map((level) => (
            <Button key={level} onTap={() => teach({ do: "lesson", trainee, level, exam: null })}>
              {schoolText[level]}
            </Button>
          ))}
          {(["called", "silent"] as const).map((level) => (
            <Button key={`exam-${level}`} onTap={() => teach({ do: "lesson", trainee, level, exam: plan })}>
              {schoolText.exam}: {schoolText[level]}
            </Button>
          ))}
        </div>
        <div class="row">
          <HandOver id={trainee} url={url} page="school" />
          <ConfirmButton onTap={() => teach({ do: "remove", trainee })}>{pageText.remove}</ConfirmButton>
        </div>
      </section>
      {record && <TraineeRecord name={name} {...record} showsExam={!row.isSitting} />}
    </>
  );
}

function PlanForm({ plan }: { plan: ExamPlan }): JSX.Element {
  const keys = ["coups", "minutes", "accuracy", "seconds", "seed"] as const;
  const [texts, setTexts] = useState(Object.fromEntries(keys.map((key) => [key, String(plan[key] ?? "")])));
  const [stacked, setStacked] = useState<string[]>([]);
  const limits = {
    coups: [1, 200],
    minutes: [1, 240],
    accuracy: [0, 100],
    seconds: [1, 120],
    seed: [0, 999_999_999],
  };
  const save = (event: Event): void => {
    event.preventDefault();
    void teach({
      do: "plan",
      plan: {
        ...plan,
        ...Object.fromEntries(keys.map((key) => [key, texts[key] ? Number(texts[key]) : null])),
      },
    });
  };
  const stack = (): void => {
    const seed = plan.seed ?? Math.floor(Math.random() * 1e6);
    setStacked(stackLines(examCoups(seed, plan.coups), language));
    void teach({ do: "stack", plan: { ...plan, seed } });
  };
  return (
    <form class="sheet stack screen-only" onSubmit={save}>
      <h2>{schoolText.plan}</h2>
      <div class="fields">
        {keys.map((key) => (
          <label key={key}>
            {schoolText[`plan-${key}`]}
            <input
              type="number"
              min={limits[key][0]}
              max={limits[key][1]}
              step={key === "seconds" ? 0.1 : 1}
              required={key !== "seed"}
              value={texts[key]}
              onInput={(event) => setTexts({ ...texts, [key]: inputValue(event) })}
            />
          </label>
        ))}
      </div>
      <div class="row">
        <button type="submit" class="main">
          {pageText.save}
        </button>
        <Button onTap={stack}>{schoolText.stack}</Button>
      </div>
      {stacked.length > 0 && <pre>{stacked.join("\n")}</pre>}
    </form>
  );
}
