/** An address on one row, or else with its port on a second. */
export function addressRows(url: string, columns: number): [string, string] {
  const place = url.replace(/^http:\/\/|\/$/g, "");
  const [, host = "", port = ""] = /^(.*?)(:\d+)?$/.exec(place) ?? [];
  return place.length <= columns ? [place, ""] : [host.slice(0, columns), port];
}
