import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { auditionVerdict } from "../../../../core/training/school/audition.js";
import { courseOf, nextUnit, type Unit } from "../../../../core/training/school/course.js";
import { standingAudition } from "../../../../core/training/school/school.js";
import type { Parts } from "../../views.js";
import { askAsGuest } from "../connection.js";
import { Button, ConfirmButton } from "../controls/button.js";
import { FieldForm } from "../controls/form.js";
import { showToast } from "../controls/toast.js";
import { codeInAddress, JoinForm } from "../joining/join.js";
import { pageText, schoolText } from "../text.js";
import { Course, Tests } from "./course.js";
import { TableLesson } from "./desk/table-lesson.js";
import { css } from "./page.module.css";
import { TraineeRecord } from "./record/record.js";
import { study, studyWith } from "./study.js";
import { StudyRoom } from "./study-room.js";

export function SchoolPage(parts: Parts): JSX.Element {
  const { desk: own, shoe } = parts;
  const news = useTableAsTutor(parts);
  return (
    <>
      {news && (
        <p class="warning" role="alert">
          {news}
        </p>
      )}
      {!own || codeInAddress() ? (
        <PickName {...parts} />
      ) : (
        <StudyRoom
          {...own}
          house={{ ...shoe.house, ...own.procedure }}
          lobby={(pickUnit) => <Lobby {...parts} own={own} pickUnit={pickUnit} />}
        />
      )}
    </>
  );
}

/** Sends what the trainee asks to the table. Gives why a drill or a name has gone, if they did not ask for that. */
function useTableAsTutor({ desk: own, run }: Parts): string {
  const before = useRef({ own, run, asked: "" });
  const [news, setNews] = useState("");
  studyWith((action) => {
    before.current.asked = action.do;
    setNews("");
    return askAsGuest({ type: "study", action });
  });
  useEffect(() => {
    const { own: old, run: oldRun, asked } = before.current;
    before.current = { own, run, asked };
    if (old && !own) setNews(asked === "leave" ? "" : schoolText["was-removed"](old.name));
    else if (!old) setNews("");
    else if (old.desk && !own?.desk && run !== oldRun) setNews(schoolText["was-restarted"]);
    else if (old.desk?.tally && old.desk.done < old.desk.total && !own?.desk && asked !== "stop")
      setNews(schoolText["was-stopped"]);
  }, [own, run]);
  return news;
}

type LobbyProps = Parts & { readonly own: NonNullable<Parts["desk"]>; pickUnit(unit: Unit): void };

function Lobby({ own, record, table, shoe, pickUnit }: LobbyProps): JSX.Element {
  const { name, atTable, mayAttempt } = own;
  const course = courseOf(shoe.house);
  const audition = record && standingAudition(record);
  const isAuditionNext =
    !nextUnit(course, own.units) && !(audition && auditionVerdict(audition) === "passed");
  const hasLink = location.hash.length > 1;
  return (
    <main class="school">
      <header class="row">
        <div class={css("grow who")}>
          <h1>{pageText.school}</h1>
          <bdi>{name}</bdi>
        </div>
        {!atTable && (
          <ConfirmButton onTap={() => study({ do: "leave" })}>{schoolText["change-trainee"]}</ConfirmButton>
        )}
      </header>
      {hasLink && <HomeForm name={name} />}
      {atTable && (
        <TableLesson
          table={table}
          ask={atTable.ask}
          onCall={(text) => study({ do: "answer", turn: atTable.turn, text })}
        />
      )}
      {record && (
        <TraineeRecord name={name} {...record} showsExam>
          <Course course={course} units={own.units} onPick={pickUnit}>
            <Tests isAuditionNext={isAuditionNext} mayAttempt={mayAttempt} />
          </Course>
        </TraineeRecord>
      )}
      {record && !hasLink && <HomeForm name={name} />}
    </main>
  );
}

/** A link from the practice page fills the code in. The trainee still sees whose record it goes to. */
function HomeForm({ name }: { name: string }): JSX.Element {
  const add = async (code: string): Promise<unknown> => {
    const done = await study({ do: "home", code });
    if (done) showToast(schoolText["home-added"]);
    if (done) history.replaceState(null, "", location.pathname);
    return done;
  };
  return (
    <section class="sheet stack screen-only">
      <h2>{schoolText["at-home"]}</h2>
      <p class="dim">{schoolText["home-hint"]}</p>
      <FieldForm
        label={schoolText["home-code"]}
        button={schoolText["add-home"](name)}
        initial={location.hash.slice(1)}
        submit={add}
      />
      <a href="/practice.html">{schoolText["get-page"]}</a>
    </section>
  );
}

function PickName({ roster, takenNames, waiting }: Parts): JSX.Element {
  // A name that is taken keeps its place, so that the others do not move under a finger.
  const seen = useRef<string[]>([]);
  seen.current = [...new Set([...seen.current, ...roster])];
  return (
    <>
      {seen.current.length > 0 && (
        <section class={css("narrow pick-name")} aria-label={schoolText["pick-name"]}>
          <h2>{schoolText["pick-name"]}</h2>
          <div class={css("names")}>
            {seen.current.map((name) => (
              <Button
                key={name}
                disabled={!roster.includes(name)}
                onTap={() => askAsGuest({ type: "enrol", name })}
              >
                <bdi>{name}</bdi>
              </Button>
            ))}
          </div>
        </section>
      )}
      <JoinForm page="school" names={takenNames} waiting={waiting} />
    </>
  );
}
