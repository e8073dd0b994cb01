import type { Language } from "../../../present/i18n/languages.js";

export interface SetupQuestion {
  /** An answer names its question, so that a second tap is not taken for the next answer. */
  readonly number: number;
  readonly text: string;
  /** Null if the answer is typed. */
  readonly choices: readonly (readonly [value: string, label: string])[] | null;
  readonly usual: string | undefined;
}

export interface SetupRemark {
  readonly text: string;
  readonly isWarning: boolean;
}

/** What every page may know. */
export interface SetupStatus {
  /** `needed` while the config names no reader. `running` while set-up has the ports. */
  readonly stage: "needed" | "running" | "done";
}

/** What the dealer's set-up page shows. */
export interface SetupProgress {
  readonly language: Language;
  /** Null while Sabot is busy with a device. */
  readonly question: SetupQuestion | null;
  /** The warnings since the last answer, and what was said last. After the end, all the warnings. */
  readonly remarks: readonly SetupRemark[];
  /** The table's reader reads printed labels. */
  readonly readsLabels: boolean;
}

/** Set-up as the pages need it. It outlives the table, which it stops and starts. */
export interface SetupGuide {
  status(): SetupStatus;
  progress(): SetupProgress;
  begin(): void;
  cancel(): void;
  /** Gives what is wrong with the answer, if anything is. */
  answer(number: number, text: string): string | undefined;
  /** A later listener replaces an earlier one. */
  onChange(listener: () => void): void;
  labelsPdf(paper: "a4" | "letter"): Promise<Uint8Array<ArrayBuffer>>;
}
