import type { JSX, RefObject } from "preact";
import type { Areas } from "../../../../core/config/areas.js";
import { formatCard } from "../../../../core/rules/card.js";
import type { HandName } from "../../../../core/rules/game.js";
import type { FaceName } from "../../../../devices/camera/vision/faces.js";
import type { Point } from "../../../../devices/camera/vision/geometry.js";
import type { CameraAnswer } from "../../server/camera-routes.js";
import { phrases } from "../text.js";
import { css } from "./page.module.css";

interface ViewProps {
  readonly status: Pick<CameraAnswer, "cards" | "advice">;
  readonly picture: RefObject<HTMLImageElement | null>;
  /** Changes with each new picture. */
  readonly turn: number;
  readonly areas: Areas;
  readonly corner: Point | undefined;
  onTap(point: Point): void;
}

const labelOf = (name: FaceName | undefined): string => (name && name !== "back" ? formatCard(name) : "");
const percent = (share: number): string => `${100 * share}%`;

/** The camera's picture, with the hands' areas and the name of each card. */
export function CameraView({ status, picture, turn, areas, corner, onTap }: ViewProps): JSX.Element {
  const { cards, advice } = status;
  const tap = ({ currentTarget, clientX, clientY }: PointerEvent): void => {
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    const share = (part: number): number => Math.min(1, Math.max(0, Math.round(100 * part) / 100));
    onTap([share((clientX - left) / width), share((clientY - top) / height)]);
  };
  return (
    <div class={css("view")} onPointerUp={tap}>
      {advice && (
        <img
          ref={picture}
          src={`/api/camera.jpg?turn=${turn}`}
          alt={phrases.camera.page.picture}
          draggable={false}
        />
      )}
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
        {cards.map(({ name, corners }, index) => (
          <polygon
            key={index}
            class={css(name ? "" : "unsure")}
            points={corners.join(" ")}
            vector-effect="non-scaling-stroke"
          />
        ))}
      </svg>
      <svg aria-hidden="true">
        {Object.entries(areas).map(([hand, [left, top, right, bottom]]) => (
          <g key={hand}>
            <rect
              x={percent(left)}
              y={percent(top)}
              width={percent(right - left)}
              height={percent(bottom - top)}
            />
            <text x={percent(left)} y={percent(top)} dx="6" dy="1.2em">
              {phrases.hands[hand as HandName]}
            </text>
          </g>
        ))}
        {cards.map(({ name, likeliest, corners }, index) => (
          <text
            key={index}
            x={percent(corners.reduce((sum, [x]) => sum + x / 4, 0))}
            y={percent(Math.max(...corners.map(([, y]) => y)))}
            dy="0.4em"
            text-anchor="middle"
          >
            {name ? labelOf(name) : `${labelOf(likeliest)}?`}
          </text>
        ))}
        {corner && <circle cx={percent(corner[0])} cy={percent(corner[1])} r="7" />}
      </svg>
    </div>
  );
}
