/** What lets the dealer into the pages. It is no part of the view: only the dealer's own displays ask for it. */
export interface DealerAccess {
  readonly link: string;
  readonly pin: string;
}

/** Null while no pages are served. */
export type GetAccess = () => DealerAccess | null;

export const NO_ACCESS: GetAccess = () => null;
