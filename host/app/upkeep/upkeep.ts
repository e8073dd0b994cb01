import { rmSync } from "node:fs";
import { join } from "node:path";
import type { Hotspot } from "../../core/table/inputs.js";
import { isImage } from "../../devices/machine.js";
import { messageOf } from "../../present/error-text.js";
import { holdingOf } from "../../storage/backups/holding.js";
import { type ConfigChanges, saveKeys } from "../../storage/config/edit.js";
import type { Config } from "../../storage/config/resolve.js";
import { journalPath } from "../../storage/journal/files.js";
import { note } from "../../ui/terminal/stdout.js";
import type { RestoreNews, Upkeep, UpkeepStatus } from "../../ui/web/server/upkeep.js";
import type { Finding } from "../doctor/finding.js";
import { systemctl } from "../install/systemctl.js";
import type { Places } from "../places.js";
import { Copies } from "./copies.js";
import { writeFaultReport } from "./fault-report.js";
import * as image from "./image.js";
import { runSabot } from "./run-sabot.js";
import { Wifi } from "./wifi.js";

const TEND_MS = 8000;

/** Stops the table, does the work, and starts the table again. */
type Restart = (work?: () => Promise<void>) => void;

export class TableUpkeep implements Upkeep {
  news: RestoreNews = null;
  readonly copies: Copies;
  readonly #places: Places;
  readonly #restart: Restart | undefined;
  #changed = (): void => {};
  #config: Config | undefined;
  #wifi: Wifi | undefined;
  #findings: UpkeepStatus["findings"] = null;
  #showsScoreboard: boolean | undefined;
  #lastSeqAtOffer: number | undefined;

  constructor({ data, configFile }: Places, restart?: Restart) {
    [this.#places, this.#restart] = [{ data, configFile }, restart];
    this.copies = new Copies(this.#places, () => this.#changed());
  }

  /** Call each time that a table has started. */
  follow(config: Config): void {
    this.#config = config;
    if (!this.#restart || !isImage()) return;
    for (const work of [image.runBrokerIfHosting(config, this.#places.data), image.nameMachine(config.name)])
      work.catch((error: unknown) => note(messageOf(error)));
    if (!this.#wifi) setInterval(() => this.#tend(), TEND_MS).unref();
    this.#wifi ??= new Wifi(this.#places.data, () => this.#changed());
    this.#tend();
  }

  #tend(): void {
    this.#wifi?.tend();
    this.copies.lookForSticks();
    // A browser takes much of a small Pi's memory, so it is not started for a screen that is not there.
    const isWanted =
      Boolean(this.#config?.web.scoreboard) && (this.#showsScoreboard || image.isScreenPluggedIn());
    if (isWanted !== this.#showsScoreboard)
      image.showScoreboard(isWanted).catch((error: unknown) => note(messageOf(error)));
    this.#showsScoreboard = isWanted;
  }

  get hotspot(): Hotspot | undefined {
    const status = this.#wifi?.status;
    return status?.isHotspotOn ? status.hotspot : undefined;
  }

  status(): UpkeepStatus {
    return {
      ...this.copies.status(),
      canRestart: this.#restart !== undefined,
      isImage: this.#wifi !== undefined,
      wifi: this.#wifi?.status ?? null,
      findings: this.#findings,
    };
  }

  onChange(listener: () => void): void {
    this.#changed = listener;
  }

  download(): ReturnType<Upkeep["download"]> {
    return this.copies.download();
  }

  async offer(backup: Parameters<Upkeep["offer"]>[0]): Promise<void> {
    this.news = null;
    await this.copies.offer(backup);
    this.#lastSeqAtOffer = this.#lastSeq();
  }

  isOfferStale(): boolean {
    return this.#lastSeq() !== this.#lastSeqAtOffer;
  }

  #lastSeq(): number | undefined {
    return holdingOf(journalPath(this.#places.data, false), true)?.lastSeq;
  }

  restore(): void {
    const taken = this.copies.takeOffer();
    if (!taken) return;
    this.news = "restoring";
    this.#changed();
    this.#restart?.(async () => {
      const command = ["restore", taken.path, "--yes", "--skip-damaged"];
      const { isDone, complaints } = await runSabot(this.#places, command);
      if (complaints) note(complaints);
      rmSync(join(this.#places.data, "upload.db"), { force: true });
      const pinNews = taken.offer.hasPin ? "pin-from-backup" : "same-pin";
      this.news = isDone ? pinNews : "failed";
    });
  }

  async saveSettings(changes: ConfigChanges, restart: boolean): Promise<void> {
    const error = await saveKeys(this.#places.configFile, changes);
    if (error) throw error;
    if (restart) this.#restart?.();
  }

  joinWifi(name: string, password: string): void {
    this.#wifi?.join(name, password);
  }

  async setHotspotPassword(password: string): Promise<void> {
    await this.#wifi?.setPassword(password);
  }

  async setClock(at: number, zone: string): Promise<void> {
    if (this.#wifi) await image.setMachineClock(at, zone);
    this.#changed();
  }

  runDoctor(): void {
    if (this.#findings === "checking") return;
    this.#findings = "checking";
    this.#changed();
    void runSabot(this.#places, ["doctor"]).then(({ lines }) => {
      this.#findings = lines as unknown as Finding[];
      this.#changed();
    });
  }

  faultReport(): Promise<string> {
    return writeFaultReport(this.#places);
  }

  power(action: "reboot" | "poweroff"): Promise<void> {
    return systemctl("--no-ask-password", action);
  }
}
