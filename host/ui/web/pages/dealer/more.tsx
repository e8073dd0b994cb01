import type { JSX } from "preact";
import type { Command } from "../../../../core/dealing/commands.js";
import { actionOf } from "../../../../core/table/dealer/controls.js";
import { longest } from "../../../../present/i18n/messages.js";
import type { DealerRequest } from "../../server/requests/all.js";
import { askAsDealer } from "../connection.js";
import { Button, ConfirmButton } from "../controls/button.js";
import { pageText, phrases, screenText } from "../text.js";
import { css } from "./more.module.css";
import type { DealerParts } from "./parts.js";

interface Item {
  readonly name: string;
  readonly does: string;
  readonly request: DealerRequest;
  /** Set where a stray tap would lose something. */
  readonly question?: string | undefined;
}

function itemsOf({ dealer }: DealerParts): Item[] {
  const { commands, situation, sensor, coupToStrike } = dealer.screen;
  const askStrike = coupToStrike === null ? undefined : screenText.askStrike(coupToStrike);
  const questions: Partial<Record<Command, string>> = {
    new: screenText.askNew,
    void: askStrike,
    redo: askStrike,
  };
  const items: Item[] = commands.map((command) => ({
    ...phrases.cards.paper.commands[command],
    request: { type: "command", command },
    question: questions[command],
  }));
  const longNew = actionOf(situation, "long-new");
  const request = { type: "press", press: "long-new" } as const;
  if (longNew === "menu") items.push({ name: pageText.menu, does: screenText.menuDoes, request });
  if (longNew === "end-lesson") items.push({ name: screenText.endLesson, does: "", request });
  if (sensor) {
    const name = longest(phrases.lcd.menu[sensor === "on" ? "sensor-off" : "sensor-on"]);
    const does = screenText.sensorIs[sensor];
    items.push({ name, does, request: { type: "sensor", on: sensor === "off" } });
  }
  return items;
}

/** The commands that a coup seldom needs. Only those that can act are listed. */
export function MoreCommands({ onDone, ...parts }: DealerParts & { onDone(): void }): JSX.Element {
  return (
    <>
      {parts.dealer.screen.lastPlace > 0 && <p class="dim">{screenText.insertHint}</p>}
      <ul class={css("commands")}>
        {itemsOf(parts).map(({ name, does, request, question }) => {
          const send = (): Promise<unknown> => askAsDealer(request).then((done) => done && onDone());
          return (
            <li key={name}>
              {question ? (
                <ConfirmButton question={question} onTap={send}>
                  {name}
                </ConfirmButton>
              ) : (
                <Button onTap={send}>{name}</Button>
              )}
              <small class="dim">{does}</small>
            </li>
          );
        })}
      </ul>
      <p class="links">
        <a href="/">{phrases.night.allPages}</a>
      </p>
    </>
  );
}
