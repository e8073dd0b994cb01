import type { JSX } from "preact";
import { sayStackStep } from "../../../../../present/school/lesson-lines.js";
import type { ClassPart } from "../../../school-views.js";
import type { Parts } from "../../../views.js";
import { CardPad } from "../../cards/card-pad.js";
import { askAsDealer } from "../../connection.js";
import { Button, ConfirmButton } from "../../controls/button.js";
import { Revealed } from "../../controls/revealed.js";
import { pageText, phrases, schoolText } from "../../text.js";
import { paragraphs } from "../desk/question.js";
import { TableLesson } from "../desk/table-lesson.js";
import { teach } from "./teach.js";

interface LessonProps {
  readonly lesson: NonNullable<ClassPart["atTable"]>;
  readonly name: string | undefined;
  readonly table: Parts["table"];
  readonly dealer: NonNullable<Parts["dealer"]>;
}

/** The lesson at the table, with all that is needed to deal it when there is no reader and no panel. */
export function InstructorsLesson({ lesson, name, table, dealer }: LessonProps): JSX.Element {
  const { trainee, level, isExam, hasRealCards, stack, ask, turn } = lesson;
  const End = isExam ? ConfirmButton : Button;
  const press = (button: "undo" | "long-undo" | "new"): Promise<unknown> =>
    askAsDealer({ type: "press", press: button });
  const needsPad = hasRealCards && (!dealer.virtual || stack !== null);
  const troubles = dealer.remarks.flatMap(({ trouble, text }) => (trouble ? [text] : []));
  return (
    <Revealed>
      <section class="stack screen-only" aria-label={schoolText["at-the-table"]}>
        <header class="top-bar">
          <h2>
            {schoolText[isExam ? "exam" : level]} <bdi class="dim">{name}</bdi>
          </h2>
          <End onTap={() => askAsDealer({ type: "teach", request: { type: "end-lesson" } })}>
            {schoolText["end-lesson"]}
          </End>
        </header>
        <TableLesson
          table={stack ? { ...table, call: sayStackStep(stack, phrases) } : table}
          ask={ask}
          onCall={(text) => teach({ do: "answer", trainee, turn, text })}
        >
          {needsPad && <CardPad onPick={(card) => askAsDealer({ type: "card", card })} />}
          {hasRealCards && !stack && (
            <div class="chip-acts">
              {dealer.virtual && (
                <Button class="main" repeats onTap={() => askAsDealer({ type: "draw-card" })}>
                  {pageText["draw-card"]}
                </Button>
              )}
              <Button repeats onTap={() => press("undo")}>
                {schoolText.undo}
              </Button>
              <Button onTap={() => press("long-undo")}>{schoolText["deal-again"]}</Button>
              <Button disabled={isExam || ask === null} onTap={() => press("new")}>
                {schoolText.hint}
              </Button>
            </div>
          )}
        </TableLesson>
        <div role="status">{paragraphs(troubles, "warning")}</div>
      </section>
    </Revealed>
  );
}
