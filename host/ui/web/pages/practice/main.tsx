import "../old-browsers.js";
// This sets the language, so it comes before anything that has words.
import "./from-table.js";
// This comes before the components, so that their own styles win over it.
import "../shared.css";

import { type JSX, render } from "preact";
import { USUAL_HOUSE } from "../../../../core/config/rules.js";
import { USUAL_PROCEDURE } from "../../../../core/training/house.js";
import { courseOf, type Unit } from "../../../../core/training/school/course.js";
import { sayRefusal } from "../../../../present/sentences.js";
import { Button, ConfirmButton } from "../controls/button.js";
import { showToast, Toast } from "../controls/toast.js";
import { Course } from "../school/course.js";
import { TraineeRecord } from "../school/record/record.js";
import { studyWith } from "../school/study.js";
import { StudyRoom } from "../school/study-room.js";
import { language, schoolText } from "../text.js";
import { fromTable } from "./from-table.js";
import { OwnSchool } from "./own-school.js";

const house = fromTable?.house ?? { ...USUAL_HOUSE, ...USUAL_PROCEDURE };
const school = new OwnSchool(house);

function Lobby({ pickUnit }: { pickUnit(unit: Unit): void }): JSX.Element {
  const { progress, units } = school.trainee;
  return (
    <main class="school">
      <h1>{schoolText["practice-title"]}</h1>
      <p class={school.isKept ? "" : "warning"}>{schoolText[school.isKept ? "practice-hint" : "not-kept"]}</p>
      <TraineeRecord {...school.trainee} showsExam={false}>
        <Course course={courseOf(house)} units={units} onPick={pickUnit} />
        {progress.total.asked > 0 && <SendProgress />}
      </TraineeRecord>
    </main>
  );
}

function SendProgress(): JSX.Element {
  const copy = (): void => {
    document.querySelector("textarea")?.select();
    // The newer way to copy is missing on a page that was opened as a file.
    if (document.execCommand("copy")) showToast(schoolText.copied);
  };
  const startAfresh = (): void => {
    school.startAfresh();
    draw();
  };
  return (
    <section class="sheet stack">
      <h2>{schoolText["send-progress"]}</h2>
      <label>
        {schoolText["send-hint"]}
        <textarea readOnly rows={3} value={school.code} />
      </label>
      <div class="row">
        {fromTable?.url && (
          <a class="button" href={`${fromTable.url}school#${school.code}`}>
            {schoolText["send-link"]}
          </a>
        )}
        <Button onTap={copy}>{schoolText.copy}</Button>
        <ConfirmButton onTap={startAfresh}>{schoolText["start-afresh"]}</ConfirmButton>
      </div>
    </section>
  );
}

function draw(): void {
  render(
    <>
      <StudyRoom
        name=""
        house={house}
        units={school.trainee.units}
        desk={school.desk}
        lobby={(pickUnit) => <Lobby pickUnit={pickUnit} />}
      />
      <Toast />
    </>,
    document.body,
  );
}

studyWith(async (action) => {
  const refused = school.act(action);
  showToast(refused ? sayRefusal(refused, language) : "");
  draw();
  return refused ? undefined : {};
});

document.title = schoolText["practice-title"];
draw();
// Only a secure host may keep a page for use offline. A page that is a file on the phone needs nothing.
if (location.protocol !== "file:") navigator.serviceWorker?.register("offline.js").catch(() => {});
