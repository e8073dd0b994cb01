import type { Translated } from "../core/rules/translated.js";
import type { Press } from "../core/table/dealer/controls.js";
import type { Effect, Reply } from "../core/table/events.js";
import type { Input } from "../core/table/inputs.js";
import type { Output } from "../core/table/output.js";
import type { Stored } from "../core/table/records.js";
import type { TableSetup } from "../core/table/setup.js";
import { start } from "../core/table/start.js";
import type { TableState } from "../core/table/state.js";
import { CameraLink } from "../devices/camera/link.js";
import { isImage } from "../devices/machine.js";
import type { Panel } from "../devices/panels/panel.js";
import { EVENT_BYTES } from "../devices/readers/key-events.js";
import type { Recorder } from "../devices/readers/recordings/recorder.js";
import { PortMemory } from "../devices/serial/port-memory.js";
import { EspeakVoice } from "../devices/voice/espeak.js";
import { messageOf } from "../present/error-text.js";
import { PHRASES } from "../present/i18n/languages.js";
import { translate } from "../present/i18n/problem.js";
import { type GetAccess, NO_ACCESS } from "../present/pages-access.js";
import { DealersLock } from "../storage/access-file.js";
import { isOnPort, readerOutputOf } from "../storage/config/kinds.js";
import type { Config } from "../storage/config/resolve.js";
import { sensorWindowOf } from "../storage/config/sensor.js";
import { lockFolder } from "../storage/journal/files.js";
import { finishReading, SCHOOL_TYPES } from "../storage/journal/schools.js";
import { exportOldRoom } from "../storage/migrations.js";
import { storeBook } from "../storage/tags/tag-formats.js";
import type { VirtualDealer } from "../ui/terminal/keys.js";
import { flushed, note } from "../ui/terminal/stdout.js";
import type { HostedTable } from "../ui/web/server/hosted.js";
import type { SetupGuide } from "../ui/web/server/setup-guide.js";
import { loadBrokerOutput } from "./broker.js";
import { Clients, type Purpose } from "./clients.js";
import { type Connect, serveControl } from "./control.js";
import { loadDevices } from "./devices.js";
import { systemctl } from "./install/systemctl.js";
import { Journals } from "./journals.js";
import { LatePages } from "./late-pages.js";
import { LateSchool } from "./late-school.js";
import { Loop } from "./loop.js";
import { Outputs } from "./outputs.js";
import { Panels } from "./panels.js";
import type { Places } from "./places.js";
import { SettingsSaver } from "./settings-saver.js";
import { deferred } from "./stopping.js";
import { AutoBackup } from "./upkeep/auto-backup.js";
import { TableUpkeep } from "./upkeep/upkeep.js";

/** The journal's writer, the pages and the broker start once the reader has been tried, or after this long. */
const READER_FIRST_MS = 250;

export interface TableOptions extends Places {
  /** A table that only enrols cards or sets drills leaves the open shoe and the night alone. */
  readonly purpose: Purpose;
  readonly record?: string | undefined;
  readonly seed?: number | undefined;
  /** Quit after this many results. */
  readonly coups?: number | undefined;
  readonly appliance?: boolean | undefined;
  readonly guide?: SetupGuide;
  readonly upkeep?: TableUpkeep;
  readonly quitsAfterLesson?: boolean;
  /** Called when all the code that the first prompt needs has been loaded. */
  onLoaded?(config: Config): void;
  /** Called when the table has done what it was started for, or cannot go on. */
  quit?(error?: Error): void;
  /** Called once the folder is ours, so that a refusal is never drawn over. */
  displays?(access: GetAccess): { readonly outputs: readonly Output[]; readonly panels: readonly Panel[] };
}

/** A table with its data folder and its devices. */
export interface RunningTable {
  send(input: Input): Reply;
  readonly connect: Connect;
  readonly dealer: VirtualDealer | undefined;
  /** From a key that stands for a button. */
  press(press: Press): void;
  state(): TableState;
  /** Resolves when the journal and standard output can take more. */
  caughtUp(): Promise<void>;
  /** Takes no more input. */
  stop(): void;
  /** Resolves with what could not be written, if anything. */
  close(): Promise<string | null>;
}

export async function openTable(config: Config, options: TableOptions): Promise<RunningTable> {
  const { reader, settings } = config;
  const { data, record, purpose } = options;
  const phrases = PHRASES[config.language];
  const isVirtual = reader.driver === "virtual";
  const setup: TableSetup = {
    remindSeconds: config.remindSeconds,
    readsTags: reader.readsTags,
    readsFaces: reader.faces,

    reader: readerOutputOf(reader.kind),
    doubtsBursts: true,
    virtualShoe: isVirtual,
    sensorWindowMs: sensorWindowOf(config.sensor),
    appliance: options.appliance ?? false,
    quitsAfterLesson: options.quitsAfterLesson ?? false,
  };
  const connectDevices = await loadDevices(config);
  const makeRecorder = record === undefined ? undefined : await loadRecorder(record);
  const servesPages = purpose === "dealing" && config.web.enabled;
  const [readerTried, noteReaderTried] = deferred<void>();
  const send = (input: Input): Reply => {
    if (input.type === "device" && input.device === "reader") noteReaderTried();
    lateSchool?.prepareFor(input);
    return loop.send(input);
  };
  // The loop shows its first step while it is being made, and an output may then ask for the state.
  let hasLoop = false;
  const state = (): TableState => (hasLoop ? loop.state : first.state);
  const broker = purpose === "dealing" ? await loadBrokerOutput(config, data, send, state) : undefined;

  options.onLoaded?.(config);

  // The data folder.
  const unlock = lockFolder(data);
  // These come before the journal, whose absence tells them that the folder has been emptied.
  const saver = new SettingsSaver(data, options.configFile, send);
  const { book, unseenFaults, newFaults } = saver.found;
  const lock = servesPages ? new DealersLock(data, config.web.pin, isImage()) : undefined;
  if (lock?.report) newFaults.push({ code: "pin-damaged", detail: lock.report });
  const committed = (entries: readonly Stored[]): void => {
    loop.logged(entries);
    if (!isVirtual || entries.some(({ type }) => SCHOOL_TYPES.includes(type))) backups?.changed();
  };
  const status = (logging: boolean, detail?: Translated): void => {
    send({ type: "journal", logging, detail });
    // The disk is back, and the detail says what was dropped meanwhile.
    if (logging && detail) send({ type: "data-fault", fault: { code: "journal-damaged", detail } });
  };
  const damaged = (): void => {
    const detail = translate((_, { storage }) => storage.mendedAtStart);
    queueMicrotask(() => send({ type: "data-fault", fault: { code: "journal-damaged", detail } }));
  };
  const schoolRead: Promise<void> = readerTried
    .then(() => lateSchool?.read())
    .catch((error: Error) => options.quit?.(error));
  const journals: Journals | undefined =
    purpose === "cards"
      ? undefined
      : new Journals(data, isVirtual, { committed, status, damaged }, schoolRead);
  // A recording begins with the school, and a table that is started for a lesson needs it at once.
  const lateSchool =
    journals && purpose === "dealing" && !makeRecorder && !setup.quitsAfterLesson
      ? new LateSchool(journals.school, (classroom) => send({ type: "school-read", classroom }))
      : undefined;
  const upkeep = options.upkeep ?? new TableUpkeep(options);
  const restored = purpose === "dealing" ? journals?.restored : undefined;
  const backups =
    restored &&
    new AutoBackup(
      options,
      config.backup,
      (fault) => send({ type: "data-fault", fault }),
      () => upkeep.copies.copyToSticks(),
    );
  const recorder = makeRecorder?.();
  const ports = new PortMemory(data);
  const caughtUp = async (): Promise<void> => {
    await Promise.all([journals?.caughtUp(), flushed()]);
  };

  // The outputs.
  const camera =
    purpose !== "cards" && config.camera
      ? new CameraLink({
          camera: config.camera,
          data,
          send,
          log: note,
          saveAreas: (areas) => saver.saveConfig({ camera: areas }),
        })
      : undefined;
  const isFull = (): boolean => journals?.isFull ?? false;
  const hosted: Omit<HostedTable, "lock"> = {
    saved: async () => (await Promise.all([journals?.saved() ?? true, saver.writesSucceed()])).every(Boolean),
    config,
    setup,
    guide: options.guide,
    data,
    state,
    send,
    dealer: () => dealer,
    upkeep,
    room: broker,
    camera,
    isFull,
    log: note,
  };
  const pages = lock && new LatePages({ ...hosted, lock });
  const access = pages?.access ?? NO_ACCESS;
  const displays = options.displays?.(access) ?? { outputs: [], panels: [] };
  const devices = connectDevices({ send, ports, recorder, seed: options.seed, state, caughtUp, readerTried });
  devices.emulator?.mirrorOn(displays.panels);
  const allPanels = [...devices.panels, ...(devices.emulator ? [] : displays.panels)];
  const panels = new Panels(allPanels, phrases, config.panel.lcd, access);
  const clients = new Clients(
    {
      send,
      state,
      saved: async () =>
        (await saver.saved()) ??
        ((await hosted.saved()) ? null : "The journal could not be written. Check the disk"),
    },
    phrases,
  );
  const voice = config.voice.enabled ? [new EspeakVoice(phrases, note, config.voice.speaker)] : [];
  // The panel goes first, so that the lamps light soonest. Firmata writes only after the step, so there the terminal goes first.
  const prompts =
    config.panel.kind === "firmata" ? [...displays.outputs, panels] : [panels, ...displays.outputs];
  const outputs = new Outputs(
    [
      ...prompts,
      clients,
      ...(pages ? [pages] : []),
      ...(broker ? [broker] : []),
      ...(camera ? [camera] : []),
      ...voice,
    ],
    note,
  );

  let isPoweringOff = false;
  const perform = (effect: Effect): void => {
    if (effect.type === "save-tags") saver.saveTags(effect.book);
    if (effect.type === "save-config") saver.saveConfig({ table: effect.keys });
    if (effect.type === "save-faults") saver.saveFaults(effect.faults);
    if (effect.type === "quit") options.quit?.();
    if (effect.type !== "power-off") return;
    // systemd stops the table first, as it does any service.
    isPoweringOff = true;
    systemctl("--no-ask-password", "poweroff").catch((error: unknown) => {
      isPoweringOff = false;
      send({ type: "not-shut-down", detail: translate((says) => says.notShutDown(says.cause(error))) });
    });
  };

  const log = restored?.log ?? null;
  const first = start({
    settings,
    house: config.house,
    given: config.given,
    log,
    night: purpose === "season" ? journals?.restored.night : restored?.night,

    classroom: journals && !lateSchool ? finishReading(journals.school) : undefined,
    book,
    dealsTags: purpose === "dealing" && reader.readsTags,
    unseenFaults,
    newFaults: [...newFaults, ...(journals?.faults ?? [])],
    coupsToDeal: options.coups,
  });
  const loop: Loop = new Loop(first, {
    outputs,
    setup,
    perform,
    store: (entries) =>
      journals?.append(purpose === "season" ? entries.filter(isSeasonEdit) : entries, Date.now()),
    recorder,
  });
  hasLoop = true;

  if (isOnPort(reader.kind)) {
    const shoe = log && "entries" in log ? [...log.entries] : [];

    const { trainees, lastId, plan } = first.state.classroom.school;
    recorder?.begin({
      reader: reader.kind,
      eventBytes: EVENT_BYTES,
      layout: reader.layout,
      faces: reader.faces,
      settings,
      sensor: config.sensor,
      appliance: setup.appliance,
      school: { trainees: trainees.map(({ id }) => id), lastId, plan },
      book: storeBook(book),
      shoe,
    });
  }
  const { source, dealer } = devices.openReader();
  if (isOnPort(reader.kind)) setTimeout(noteReaderTried, READER_FIRST_MS);
  else noteReaderTried();
  const outputsStarted = schoolRead.then(() => {
    void outputs.start();
    if (servesPages) upkeep.follow(config);
  });
  if (purpose === "dealing")
    void readerTried
      .then(() => exportOldRoom(data))
      .then(
        (path) => path && note(`The old room.db is exported to ${path}.`),
        (error) => note(`The old room.db could not be exported: ${messageOf(error)}.`),
      );
  const stopServing = serveControl(data, (listener) => clients.connect(listener, purpose), note);

  return {
    send,
    state,
    connect: clients.connect,
    dealer,
    caughtUp,
    press: (press) => (devices.emulator ? devices.emulator.press(press) : send({ type: "press", press })),
    stop: () => loop.stop(),
    close: async () => {
      loop.stop();
      noteReaderTried();
      await outputsStarted;
      stopServing();
      const lastCommit = journals?.close();
      const [unwritten, unsaved] = await Promise.all([
        lastCommit,
        saver.saved(),
        source?.close(),
        outputs.close(isPoweringOff ? "powering-off" : "stopped", lastCommit),
        ports.close(),
        lock?.ready,
      ]);
      backups?.close();
      await recorder?.close();
      unlock();
      return unwritten ?? unsaved;
    },
  };
}

/** A table that only starts a season has not taken up the shoe, so it must not change the night's bets. */
function isSeasonEdit(entry: Stored): boolean {
  return entry.type === "ledger" && entry.fact.kind === "season";
}

async function loadRecorder(file: string): Promise<() => Recorder> {
  const { Recorder } = await import("../devices/readers/recordings/recorder.js");
  return () => new Recorder(file, note);
}
