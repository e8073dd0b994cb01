import { expect } from "vitest";

/** Claims a new table from this phone, which then goes to set-up. `rejoin` gets it back on the hotspot. */
export async function claim(phone, pin, hotspotPassword, rejoin) {
  phone.on("dialog", (dialog) => dialog.accept());
  await phone.getByLabel("New PIN").fill(pin);
  await phone.getByLabel("Password for the table's own Wi-Fi").fill(hotspotPassword);
  await phone.tap("This table is mine");
  if (rejoin) {
    await phone.waitForEvent("framenavigated");
    await rejoin();
  } else await phone.waitForURL("**/setup");
}

/** Sends a request as the page's dealer. */
export async function askAs(page, body) {
  const response = await page.request.post(new URL("/api/dealer", page.url()).href, { data: body });
  expect(await response.json()).toEqual({});
}

/** A night in which Ann wins 100 on the coup that `deal` deals. */
export async function playNight(page, deal) {
  await askAs(page, { type: "night", action: { do: "start", scoring: "chips", chips: 1000, coups: 10 } });
  await askAs(page, { type: "night", action: { do: "join", name: "Ann" } });
  await askAs(page, { type: "act", seat: 1, action: { do: "bet", round: 1, on: "player", stake: "100" } });
  await deal("9S 5D KH 2C".split(" "));
  await askAs(page, { type: "night", action: { do: "end" } });
}

export async function seasonAt(page) {
  return (await page.request.get(new URL("/api/season", page.url()).href)).json();
}

/** Confirms the backup that is on offer, and logs in with its PIN. */
export async function restoreOffered(phone, pin) {
  await phone.shows("This backup has 1 result. After the restore, the PIN is the one that the table had");
  await phone.tap("Restore it");
  await phone.shows("The backup is restored.");
  await phone.enter("The dealer's PIN", pin);
  await phone.shows("Download a backup");
}

export async function downloadBackup(phone, path) {
  const [download] = await Promise.all([
    phone.waitForEvent("download"),
    phone.getByText("Download a backup", { exact: true }).click({ noWaitAfter: true }),
  ]);
  await download.saveAs(path);
  return path;
}
