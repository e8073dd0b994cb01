import type { JSX } from "preact";
import { PHRASES, type Phrases } from "../../../../present/i18n/languages.js";
import type { RequestTo } from "../../server/requests/all.js";
import type { SetupProgress, SetupQuestion, SetupRemark } from "../../server/setup-guide.js";
import type { Parts } from "../../views.js";
import { post } from "../connection.js";
import { Button, ConfirmButton } from "../controls/button.js";
import { FieldForm } from "../controls/form.js";
import { DevicesTab } from "../dealer/devices.js";
import { JobPrompt } from "../dealer/job.js";
import { RemarkList, TableQuestion } from "../dealer/panel.js";
import type { DealerParts } from "../dealer/parts.js";
import { Login } from "../joining/join.js";
import { phrases } from "../text.js";
import { css } from "./page.module.css";

type Words = Phrases["setup"]["page"];

function ask(request: RequestTo<"setup">): Promise<object | undefined> {
  return post("/api/setup", request, 1);
}

/** Leads to set-up from the other pages, while the table cannot read cards. */
export function SetupBanner({ setup }: Parts): JSX.Element | null {
  const words = phrases.setup.page;
  if (!setup || setup.stage === "done") return null;
  return (
    <aside class={css("warning setup-banner")}>
      {words[setup.stage]} <a href="/setup">{words.open}</a>
    </aside>
  );
}

export function SetupPage(parts: Parts): JSX.Element {
  const { setup, setupProgress: progress, dealer } = parts;
  if (!setup || !progress || !dealer) return <Login />;
  const words = PHRASES[progress.language].setup.page;

  return (
    <main class={css("narrow setup")} lang={progress.language}>
      <h1>{PHRASES[progress.language].pages.setup}</h1>
      {setup.stage === "running" ? (
        <Running words={words} {...progress} />
      ) : (
        <Remarks remarks={dealer.job ? [] : progress.remarks} />
      )}
      {setup.stage === "needed" && (
        <>
          <p>{words.intro}</p>
          <Button class={css("main")} onTap={() => ask({ type: "begin" })}>
            {words.begin}
          </Button>
          <a href="/upkeep">{PHRASES[progress.language].upkeep.fromSetup}</a>
          <Labels words={words} isOpen={false} />
        </>
      )}
      {setup.stage === "done" && <Done {...parts} dealer={dealer} progress={progress} />}
    </main>
  );
}

function Remarks({ remarks }: { remarks: readonly SetupRemark[] }): JSX.Element {
  return (
    <div class={css("stack remarks")} role="status">
      {remarks.map(({ text, isWarning }, index) => (
        <p key={index} class={isWarning ? "warning" : ""}>
          {text}
        </p>
      ))}
    </div>
  );
}

function Running({ words, question, remarks }: SetupProgress & { words: Words }): JSX.Element {
  const latest = question ? undefined : remarks.at(-1);
  const instruction = latest && !latest.isWarning ? latest : undefined;
  return (
    <>
      <Remarks remarks={remarks.filter((remark) => remark !== instruction)} />
      {question ? (
        <Question key={question.number} words={words} question={question} />
      ) : (
        <h2 class={css("busy")} aria-live="polite">
          {instruction?.text ?? words.working}
        </h2>
      )}
      <Button class={css("give-up")} onTap={() => ask({ type: "cancel" })}>
        {words.cancel}
      </Button>
    </>
  );
}

function Question({ words, question }: { words: Words; question: SetupQuestion }): JSX.Element {
  const { number, text, choices, usual } = question;
  const answer = (typed: string): Promise<unknown> => ask({ type: "answer", number, text: typed });
  if (!choices)
    return (
      <FieldForm
        label={text}
        button={words.next}
        mode={/^\d+$/.test(usual ?? "") ? "numeric" : "text"}
        initial={usual}
        submit={answer}
      />
    );
  return (
    <>
      <h2 aria-live="polite">{text}</h2>
      <div class={css("list")}>
        {choices.map(([value, label]) => (
          <Button key={value} class={css(value === usual ? "main" : "")} onTap={() => answer(value)}>
            {label}
          </Button>
        ))}
      </div>
    </>
  );
}

/** They are offered to every table, since set-up can find a scanner only by a label. */
function Labels({ words, isOpen }: { words: Words; isOpen: boolean }): JSX.Element {
  return (
    <details open={isOpen}>
      <summary>{words.labelsTitle}</summary>
      <p>{words.labels}</p>
      <div class="row even">
        {Object.entries(words.labelsOn).map(([paper, label]) => (
          <a key={paper} class={css("button")} href={`/labels.pdf?paper=${paper}`}>
            {label}
          </a>
        ))}
      </div>
    </details>
  );
}

function Done({ progress, ...parts }: DealerParts & { progress: SetupProgress }): JSX.Element {
  const words = PHRASES[progress.language].setup.page;
  const { readsTags, job, remarks } = parts.dealer;
  if (job)
    return (
      <>
        <JobPrompt job={job} remarks={remarks} />
        <DevicesTab {...parts} />
      </>
    );
  if (parts.dealer.screen.isLcdNeeded)
    return (
      <>
        <RemarkList remarks={remarks} />
        <TableQuestion {...parts} />
      </>
    );
  return (
    <>
      <RemarkList remarks={remarks} />
      {parts.dealer.hasCamera && (
        <>
          <p>{phrases.camera.setup.next}</p>
          <a class={css("button main")} href="/camera">
            {phrases.pages.camera}
          </a>
        </>
      )}
      {readsTags && <h2>{words.cards}</h2>}
      <Labels words={words} isOpen={progress.readsLabels} />
      {readsTags && <p>{words.enrol}</p>}
      <section class="sheet stack">
        <DevicesTab {...parts} />
      </section>
      <a class={css("button main")} href="/dealer">
        {words.deal}
      </a>
      <p class={css("dim give-up")}>{words.redoHint}</p>
      <ConfirmButton onTap={() => ask({ type: "begin" })}>{words.redo}</ConfirmButton>
    </>
  );
}
