import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { COUNTS, type Count, usualCounts } from "../../../../core/dealing/commands.js";
import type { GameName } from "../../../../core/rules/game.js";
import { Button } from "../controls/button.js";
import { screenText } from "../text.js";
import { css } from "./count-keys.module.css";

interface CountKeysProps {
  readonly game: GameName;
  onCount(count: Count): unknown;
}

/** The answers to "How many cards lie on the felt?". The usual ones take one tap. */
export function CountKeys({ game, onCount }: CountKeysProps): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  return (
    <div class={css(`count-keys side-by-side ${showsAll ? "all" : ""}`)}>
      {(showsAll ? COUNTS : usualCounts(game)).map((count) => (
        <Button key={count} class={css("main")} onTap={() => onCount(count)}>
          {count}
        </Button>
      ))}
      {!showsAll && (
        <Button class={css("other")} onTap={() => setShowsAll(true)}>
          {screenText.otherNumber}
        </Button>
      )}
    </div>
  );
}
