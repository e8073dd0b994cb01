import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import {
  COMMISSION_WAYS,
  LONGEST_NOTE,
  PAY_ORDERS,
  RULE_BOOKS,
  SKILLS,
  TOP_GRADE,
} from "../../../../../core/training/choices.js";
import type { Procedure } from "../../../../../core/training/drills/schema.js";
import { examCoups } from "../../../../../core/training/lessons/exam-coups.js";
import { readRoster } from "../../../../../core/training/school/enrolling.js";
import type { Assessment, Audition, ExamPlan } from "../../../../../core/training/school/schema.js";
import { MOST_TRAINEES } from "../../../../../core/training/school/school.js";
import { LONGEST_NAME } from "../../../../../core/wagers/guests/names.js";
import { SIDE_BETS } from "../../../../../core/wagers/payouts/pay.js";
import { sayGrade, stackLines } from "../../../../../present/school/reports.js";
import { Button, ConfirmButton } from "../../controls/button.js";
import { useDraft } from "../../controls/draft.js";
import { inputValue } from "../../controls/form.js";
import { showToast } from "../../controls/toast.js";
import { language, pageText, phrases, schoolText } from "../../text.js";
import { Select } from "./select.js";
import { teach } from "./teach.js";

/** So many of the longest names in any script fit the size limit of one request. */
const NAMES_A_REQUEST = 40;

export function RosterForm({ enrolled }: { enrolled: readonly string[] }): JSX.Element {
  const [typed = "", setTyped] = useDraft<string>("roster");
  const add = async (): Promise<void> => {
    const { fresh, known, bad } = readRoster(typed, enrolled);
    if (bad.length > 0) return showToast(schoolText["not-names"](bad.slice(0, 3).join("; "), LONGEST_NAME));
    if (fresh.length + known.length === 0) return showToast(schoolText["no-names"]);
    const already = known.length > 0 ? ` ${schoolText["already-enrolled"](known.join(", "))}` : "";
    if (enrolled.length + fresh.length > MOST_TRAINEES) return showToast(phrases.refusals["class-full"]);
    for (const names = [...fresh, ...new Set(known)]; names.length > 0; )
      if (!(await teach({ do: "roster", names: names.splice(0, NAMES_A_REQUEST).join("\n") }))) return;
    showToast(schoolText.added(fresh.length) + already);
    setTyped(undefined);
  };
  return (
    <div class="ask-one">
      <label>
        {schoolText["add-trainees"]}
        <textarea rows={3} value={typed} onInput={(event) => setTyped(inputValue(event))} />
      </label>
      <Button class="main" onTap={add}>
        {pageText.add}
      </Button>
    </div>
  );
}

const PLAN_LIMITS = {
  coups: [1, 200],
  minutes: [1, 240],
  accuracy: [0, 100],
  seconds: [1, 120],
  seed: [0, 999_999_999],
} as const;
const PLAN_KEYS = Object.keys(PLAN_LIMITS) as (keyof ExamPlan)[];

export function PlanForm({ plan, isSittingOpen }: { plan: ExamPlan; isSittingOpen: boolean }): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  // Only the fields that were typed in. The others follow the saved plan.
  const [texts = {}, setTexts] = useDraft<Partial<Record<keyof ExamPlan, string>>>("plan");
  const [stacked, setStacked] = useState<string[]>([]);
  const numbers = Object.entries(texts).map(([key, text]) => [key, text ? Number(text) : null]);
  const typed: ExamPlan = { ...plan, ...Object.fromEntries(numbers) };
  const save = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (await teach({ do: "plan", plan: typed }, schoolText["plan-saved"])) setTexts(undefined);
  };
  const stack = async (): Promise<void> => {
    if (!form.current?.reportValidity()) return;
    const seed = typed.seed ?? Math.floor(Math.random() * 1e6);
    // The exam that follows must be as long as the stack, so the plan is saved too.
    if (!(await teach({ do: "plan", plan: typed }))) return;
    setTexts(undefined);
    setStacked(stackLines(examCoups(seed, typed.coups), language));
    await teach({ do: "stack", plan: { ...typed, seed } });
  };
  return (
    <form ref={form} class="sheet stack screen-only" onSubmit={save}>
      <h2>{schoolText.plan}</h2>
      <div class="fields">
        {PLAN_KEYS.map((key) => (
          <label key={key}>
            {schoolText[`plan-${key}`]}
            <input
              type="number"
              min={PLAN_LIMITS[key][0]}
              max={PLAN_LIMITS[key][1]}
              step={key === "seconds" ? 0.1 : 1}
              required={key !== "seed"}
              value={texts[key] ?? plan[key] ?? ""}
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
        {numbers.length > 0 && <span class="warning">{pageText.unsaved}</span>}
      </div>
      <p class="dim">{schoolText["sitting-hint"]}</p>
      <div class="row">
        {isSittingOpen ? (
          <ConfirmButton onTap={() => teach({ do: "sitting", isOpen: false })}>
            {schoolText["close-sitting"]}
          </ConfirmButton>
        ) : (
          <Button disabled={numbers.length > 0} onTap={() => teach({ do: "sitting", isOpen: true })}>
            {schoolText["open-sitting"]}
          </Button>
        )}
        {isSittingOpen && <b>{schoolText["sitting-is-open"]}</b>}
      </div>
      {stacked.length > 0 && <pre>{stacked.join("\n")}</pre>}
    </form>
  );
}

/** Each change is saved at once. */
export function ProcedureForm({ procedure }: { procedure: Procedure }): JSX.Element {
  const latest = useRef(procedure);
  const change = (changes: Partial<Procedure>): void => {
    // A second change may come before the table has told of the first.
    latest.current = { ...latest.current, ...changes };
    void teach({ do: "procedure", procedure: latest.current }, schoolText["house-saved"]);
  };
  useEffect(() => {
    latest.current = procedure;
  }, [JSON.stringify(procedure)]);
  const toggle = (bet: (typeof SIDE_BETS)[number]): void =>
    change({
      sideBets: SIDE_BETS.filter((each) => latest.current.sideBets.includes(each) !== (each === bet)),
    });
  return (
    <section class="sheet stack screen-only">
      <h2>{schoolText.house}</h2>
      <p class="dim">{schoolText["house-hint"]}</p>
      <Select
        label={schoolText.commission}
        value={procedure.commission}
        options={COMMISSION_WAYS}
        textOf={(way) => schoolText[`commission-${way}`]}
        onPick={(commission) => change({ commission })}
      />
      <Select
        label={schoolText.irregularities}
        value={procedure.rules}
        options={RULE_BOOKS}
        textOf={(book) => schoolText[`rules-${book}`]}
        onPick={(rules) => change({ rules })}
      />
      <Select
        label={schoolText["pay-order"]}
        value={procedure.payOrder}
        options={PAY_ORDERS}
        textOf={(order) => schoolText[`order-${order}`]}
        onPick={(payOrder) => change({ payOrder })}
      />
      <fieldset class="fields">
        <legend>{schoolText["side-bets"]}</legend>
        {SIDE_BETS.map((bet) => (
          <label key={bet} class="tick">
            {pageText[bet]}
            <input type="checkbox" checked={procedure.sideBets.includes(bet)} onChange={() => toggle(bet)} />
          </label>
        ))}
      </fieldset>
    </section>
  );
}

const NO_ASSESSMENT: Assessment = { placement: null, chips: null, voice: null, note: "" };
const GRADES = Array.from({ length: TOP_GRADE }, (_, index) => TOP_GRADE - index);

export function AssessmentForm({ trainee, audition }: { trainee: number; audition: Audition }): JSX.Element {
  const [draft, setAssessment] = useDraft<Assessment>(`marks ${trainee} ${audition.began}`);
  const assessment = draft ?? audition.assessment ?? NO_ASSESSMENT;
  const save = (): Promise<unknown> =>
    teach({ do: "assess", trainee, began: audition.began, assessment }, schoolText["assessment-saved"]).then(
      (done) => done && setAssessment(undefined),
    );
  return (
    <section class="sheet stack screen-only">
      <h2>{schoolText.assessment}</h2>
      <div class="fields">
        {SKILLS.map((skill) => (
          <Select
            key={skill}
            label={schoolText[`skill-${skill}`]}
            value={assessment[skill] ?? 0}
            options={[0, ...GRADES]}
            textOf={(grade) => sayGrade(grade, phrases)}
            onPick={(grade) => setAssessment({ ...assessment, [skill]: grade || null })}
          />
        ))}
      </div>
      <label>
        {schoolText.note}
        <textarea
          rows={3}
          maxLength={LONGEST_NOTE}
          value={assessment.note}
          onInput={(event) => setAssessment({ ...assessment, note: inputValue(event) })}
        />
      </label>
      <Button class="main" onTap={save}>
        {schoolText["save-marks"]}
      </Button>
      {draft && <p class="warning">{pageText.unsaved}</p>}
    </section>
  );
}
