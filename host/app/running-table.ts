import type { Press } from "../core/table/controls.js";
import type { Output } from "../core/table/output.js";
import { start } from "../core/table/start.js";
import type { TableState } from "../core/table/state.js";
import type { Panel } from "../devices/panels/panel.js";
import { EVENT_BYTES } from "../devices/readers/hid.js";
import { Recorder } from "../devices/readers/recorder.js";
import type { Send } from "../devices/readers/source.js";
import { PortMemory } from "../devices/serial/port-memory.js";
import { PHRASES } from "../present/i18n/languages.js";
import { isOnPort } from "../storage/config/kinds.js";
import type { Config } from "../storage/config/resolve.js";
import { lockFolder } from "../storage/journal/files.js";
import { SCHOOL_TYPES } from "../storage/journal/schools.js";
import { storeBook } from "../storage/tags/tag-formats.js";
import { TagStore } from "../storage/tags/tag-store.js";
import type { VirtualDealer } from "../ui/terminal/keys.js";
import { flushed, note } from "../ui/terminal/stdout.js";
import { AutoBackup } from "./auto-backup.js";
import { Clients } from "./clients.js";
import { type Connect, serveControl } from "./control.js";
import { loadDevices } from "./devices.js";
import { Books } from "./journals.js";
import { Loop } from "./loop.js";
import { Panels } from "./panels.js";
import { powerSwitch } from "./power.js";
import { Keeping } from "./settings-saver.js";

export interface Places {
  readonly data: string;
  readonly configFile: string;
}

export interface StationOptions extends Places {
  /** A table that only enrols cards or sets drills leaves the open shoe and the night alone. */
  readonly logs: "all" | "school" | "nothing";
  readonly record?: string | undefined;
  readonly seed?: number | undefined;
  readonly appliance?: boolean | undefined;
  /** Called once the folder is ours, so that a refusal is never drawn over. */
  displays?(): { readonly outputs: readonly Output[]; readonly panels: readonly Panel[] };
}

/** A table with its data folder and its devices. */
export interface Station {
  readonly send: Send;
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

export async function openStation(config: Config, options: StationOptions): Promise<Station> {
  const { reader, panel, settings, house, remindSeconds, given } = config;
  const { data, record } = options;
  const phrases = PHRASES[config.language];
  const wire = await loadDevices(config);
  const web =
    options.logs === "all" && config.web.enabled ? await import("../ui/web/server/serve.js") : undefined;
  const unlock = lockFolder(data);
  const store = new TagStore(data);
  const journal: Books | undefined =
    options.logs !== "nothing"
      ? new Books(data, reader.kind === "virtual", {
          committed: (entries) => {
            loop.logged(entries);
            if (reader.kind !== "virtual" || entries.some(({ type }) => SCHOOL_TYPES.includes(type)))
              backups?.changed();
          },
          status: (logging, detail) => send({ type: "journal", logging, detail }),
        })
      : undefined;
  const restored = options.logs === "all" ? journal?.restored : undefined;
  const backups = restored && new AutoBackup(options, config.backup);
  const recorder = record === undefined ? undefined : new Recorder(record, note);
  const log = restored?.log ?? null;

  const send: Send = (input) => loop.send(input);
  const state = (): TableState => loop.state;
  const ports = new PortMemory(data);
  const keeping = new Keeping(store, options.configFile, send);
  const clients = new Clients(
    { send: (input) => loop.send(input), state, saved: () => keeping.saved() },
    phrases,
  );
  const displays = options.displays?.();
  const caughtUp = async (): Promise<void> => {
    await Promise.all([journal?.caughtUp(), flushed()]);
  };
  const devices = wire({ send, ports, recorder, seed: options.seed, state, caughtUp });
  const screens = displays?.panels ?? [];
  devices.emulator?.mirrorOn(screens);
  const panels = new Panels([...devices.panels, ...(devices.emulator ? [] : screens)], phrases, panel.lcd);

  const readsTags = reader.kind !== "virtual" && !settings.followsShoe;
  const damage = { journalDamage: restored?.damage, tagDamage: store.damage };
  const pages = web?.pagesFor({
    config,
    data,
    state,
    ask: (input) => loop.send(input),
    dealer: () => dealer,
    isFull: () => journal?.isFull ?? false,
  });
  const { night, nightDamaged } = restored ?? {};
  const classroom = journal?.restored.classroom;
  const loop: Loop = new Loop(
    start({
      settings,
      house,
      night,
      nightDamaged,
      classroom,
      remindSeconds,
      given,
      log,
      book: store.book,
      readsTags,
      virtualShoe: reader.kind === "virtual",
      appliance: options.appliance,
      ...damage,
    }),
    {
      outputs: [
        panels,
        ...(displays?.outputs ?? []),
        keeping,
        clients,
        powerSwitch(send),
        ...(pages ? [pages] : []),
      ],
      record: (entries) => journal?.append(entries, Date.now()),
      heard: (input) => recorder?.input(input),
    },
  );

  const kind = isOnPort(reader.kind) ? reader.kind : undefined;
  const shoe = log && "entries" in log ? [...log.entries] : [];
  if (kind)
    recorder?.begin({ reader: kind, eventBytes: EVENT_BYTES, settings, book: storeBook(store.book), shoe });
  const { source, dealer } = devices.openReader();
  void pages?.open();
  const stopServing = serveControl(data, (tell) => clients.connect(tell, options.logs), note);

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
      stopServing();
      pages?.close();
      const [unwritten, unsaved] = await Promise.all([
        journal?.close(),
        keeping.saved(),
        source?.close(),
        panels.close(),
        ports.close(),
      ]);
      backups?.close();
      await recorder?.close();
      unlock();
      return unwritten ?? unsaved;
    },
  };
}
