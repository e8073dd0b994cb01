import { isCountQuestion } from "../../core/table/dealer/count-question.js";
import type { Hotspot } from "../../core/table/inputs.js";
import type { View } from "../../core/table/view/view.js";
import type { Phrases } from "../i18n/languages.js";
import { dealingPages } from "./dealing-pages.js";
import { fit, type Rows } from "./fit.js";
import { lcdText } from "./glyphs.js";
import { jobPages } from "./job-rows.js";
import { lessonPages } from "./lesson-pages.js";
import { countPages, overlayRows } from "./overlay-rows.js";
import type { LcdSize } from "./sizes.js";

/** One screenful: every row, at full width. */
export type Page = readonly string[];

/** What the LCD shows: one page, or several in turn when there is more to say than fits. */
export function pagesOf(view: View, phrases: Phrases, size: LcdSize, pin = ""): Page[] {
  const { hotspot, notice, situation } = view;
  // The address is of no use until the phone is on the table's own Wi-Fi.
  const isAddress = notice?.code === "address" || situation === "address";
  const joining = hotspot && isAddress ? [hotspotRows(hotspot)] : [];
  return [...joining, ...rowsOfPages(view, phrases, size, pin)].map((rows) => padPage(rows, size));
}

/** A password is shown as it is typed, or not at all. */
function hotspotRows({ name, password }: Hotspot): Rows {
  return [`Wi-Fi ${name}`, password && lcdText(password) === password ? password : ""];
}

function rowsOfPages(view: View, phrases: Phrases, size: LcdSize, pin: string): readonly Rows[] {
  if (isCountQuestion(view.situation)) return countPages(view, phrases, size);
  switch (view.activity) {
    case "dealing":
      if (view.overlay && view.overlay.type !== "gap")
        return [overlayRows(view, view.overlay, phrases, size, pin)];
      return dealingPages(view, phrases, size);
    case "lesson":
      return lessonPages(view, phrases, size);
    default:
      return jobPages(view, phrases, size);
  }
}

export function stoppedPage({ lcd }: Phrases, size: LcdSize, poweringOff = false): Page {
  return padPage(poweringOff ? lcd.shutDown : [lcd.stopped], size);
}

export function padPage(text: Rows, { columns, rows }: LcdSize): Page {
  return Array.from({ length: rows }, (_, row) => fit(text[row] ?? "", columns).padEnd(columns));
}

/** An LCD takes a page as one run of letters, so a row that is too long would shift those below it. */
export function cutPage(page: Page, { columns }: LcdSize): Page {
  return page.map((row) => row.slice(0, columns));
}
