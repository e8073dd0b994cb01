import type { PublicEvent } from "../core/table/events.js";
import type { Output } from "../core/table/output.js";
import type { View } from "../core/table/view/view.js";
import type { GetAccess } from "../present/pages-access.js";
import type { HostedTable } from "../ui/web/server/hosted.js";
import type { Pages } from "../ui/web/server/serve.js";

/** The web pages. The first prompt does not need them, so their server is loaded only by `start`. */
export class LatePages implements Output {
  readonly name = "web";
  readonly #table: HostedTable;
  /** The steps from before the server was loaded. Their warnings belong on the dealer's page. */
  #missed: [View, readonly PublicEvent[]][] | undefined = [];
  #pages: Pages | undefined;

  constructor(table: HostedTable) {
    this.#table = table;
  }

  readonly access: GetAccess = () => this.#pages?.access() ?? null;

  async start(): Promise<void> {
    try {
      const { pagesFor } = await import("../ui/web/server/serve.js");
      if (!this.#missed) return;
      this.#pages = pagesFor(this.#table);
      for (const [view, events] of this.#missed) this.#pages.show(view, events);
    } finally {
      this.#missed = undefined;
    }
    await this.#pages.start?.();
  }

  show(view: View, events: readonly PublicEvent[]): void {
    this.#pages?.show(view, events);
    this.#missed?.push([view, events]);
  }

  close(): void {
    this.#missed = undefined;
    void this.#pages?.close?.("stopped");
  }
}
