import type { JSX } from "preact";
import { formatCard } from "../../../../core/rules/card.js";
import type { Sighted } from "../../../../core/table/camera/sighting.js";
import { askAsDealer } from "../connection.js";
import { Button } from "../controls/button.js";
import { phrases } from "../text.js";
import { css } from "./page.module.css";

/** The picture of the card that the camera asks about, and the faces that are most like it. The pad has the others. */
export function UnsureCard({ id, likely }: Pick<Sighted, "id" | "likely">): JSX.Element {
  return (
    <div class={css("asked-card")}>
      <img src={`/api/camera.jpg?card=${id}`} alt={phrases.camera.page.unsure} />
      {likely.map((card) => (
        <Button key={card} class="grow" onTap={() => askAsDealer({ type: "card", card })}>
          {formatCard(card)}
        </Button>
      ))}
    </div>
  );
}
