/** The result of one of doctor's checks. It has a `cure` only if the check failed. */
export interface Finding {
  readonly check: string;
  readonly message: string;
  readonly cure?: string;
}
