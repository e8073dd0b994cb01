import "./old-browsers.js";
// This comes first, so that a component's own styles win over it.
import "./shared.css";
import { type JSX, render } from "preact";
import { useEffect } from "preact/hooks";
import type { PageName } from "../server/feeds.js";
import type { Parts } from "../views.js";
import { css } from "./app.module.css";
import { Board } from "./board/page.js";
import { CameraPage } from "./camera/page.js";
import { CardFan } from "./cards/playing-card.js";
import { useParts } from "./connection.js";
import { keepAwake } from "./controls/keep-awake.js";
import { Toast } from "./controls/toast.js";
import { DataFaults } from "./dealer/messages.js";
import { DealerPage } from "./dealer/page.js";
import { Admit } from "./joining/join.js";
import { nightText } from "./night/text.js";
import { SeasonPage } from "./results/season.js";
import { Summary } from "./results/summary.js";
import { RoomPage } from "./room/page.js";
import { ClassPage } from "./school/class/page.js";
import { SchoolPage } from "./school/page.js";
import { SeatPage } from "./seat/page.js";
import { SetupBanner, SetupPage } from "./setup/page.js";
import { pageText, phrases } from "./text.js";
import { Claim, ClockWarning } from "./upkeep/claim.js";
import { UpkeepPage } from "./upkeep/page.js";

const VIEWS: Readonly<Record<PageName, (parts: Parts) => JSX.Element>> = {
  home: Home,
  board: Board,
  seat: SeatPage,
  dealer: DealerPage,
  summary: Summary,
  season: SeasonPage,
  school: SchoolPage,
  class: ClassPage,
  room: RoomPage,
  setup: SetupPage,
  camera: CameraPage,
  upkeep: UpkeepPage,
};

const TITLES = { ...nightText, ...pageText };

const GUESTS_PAGES = ["seat", "board", "summary", "season", "school"] as const;
const DEALERS_PAGES = ["dealer", "class", "room", "camera", "setup", "upkeep"] as const;

function Home({ setup, isDealer }: Parts): JSX.Element {
  const links = (pages: readonly Exclude<PageName, "home">[]): JSX.Element[] =>
    pages
      .filter((page) => page !== "setup" || setup)
      .map((page) => (
        <a key={page} href={`/${page}`}>
          <b>{TITLES[page]}</b>
          {TITLES[`${page}-hint`]}
        </a>
      ));
  return (
    <main class={css("home narrow")}>
      <CardFan />
      <h1>Sabot</h1>
      {location.pathname !== "/" && <p class="warning">{phrases.problems.noSuchPage}</p>}
      <p>{pageText.home}</p>
      <nav>{links(isDealer ? [...DEALERS_PAGES, ...GUESTS_PAGES] : GUESTS_PAGES)}</nav>
      <p class="dim">{pageText["play-chips"]}</p>
      {!isDealer && (
        <details>
          <summary>{nightText.forTheDealer}</summary>
          <nav aria-label={nightText.forTheDealer}>{links(DEALERS_PAGES)}</nav>
        </details>
      )}
    </main>
  );
}

function App({ page }: { page: PageName }): JSX.Element {
  const [parts, live] = useParts(page);
  const isUnclaimed = parts !== undefined && parts.claim.stage !== "claimed";
  const View = isUnclaimed && page !== "board" ? Claim : VIEWS[page];
  useEffect(() => {
    if (page === "dealer" || page === "board") keepAwake();
  }, [page]);
  return (
    <>
      <div class={css(live ? "" : "stale")}>
        {parts && page !== "setup" && View !== Claim && <SetupBanner {...parts} />}
        {parts?.clock && <ClockWarning clock={parts.clock} />}
        {parts?.dealer && page !== "setup" && <Admit waiting={parts.waiting} />}
        {parts?.dealer && <DataFaults dealer={parts.dealer} />}
        {parts && <View {...parts} />}
      </div>
      {parts?.isSaving && <div class={css("saving")}>{pageText.saving}</div>}
      <Toast instead={live ? undefined : pageText.offline} />
    </>
  );
}

const page = document.documentElement.dataset.page as PageName;
document.title = `${TITLES[page]} · Sabot`;
render(<App page={page} />, document.body);
