/** Where a table keeps what it stores. */
export interface Places {
  readonly data: string;
  readonly configFile: string;
}
