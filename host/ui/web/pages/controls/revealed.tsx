import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

interface RevealedProps {
  readonly children: ComponentChildren;
  readonly block?: ScrollLogicalPosition;
}

/** Scrolls to what a tap has opened, since on a phone it is often off the screen. */
export function Revealed({ children, block = "start" }: RevealedProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current?.scrollIntoView({ block });
  }, [block]);
  return (
    <div ref={box} class="revealed stack">
      {children}
    </div>
  );
}
