import "./tap-guard.js";
import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { pageText } from "../text.js";

/** Gives a function that runs an action, unless the one before it still waits for the table's answer. */
export function useOneAtATime(): (action: () => unknown) => Promise<void> {
  const isWaiting = useRef(false);
  return async (action) => {
    if (isWaiting.current) return;
    isWaiting.current = true;
    try {
      await action();
    } finally {
      isWaiting.current = false;
    }
  };
}

interface ButtonProps {
  readonly children: ComponentChildren;
  readonly class?: string;
  readonly disabled?: boolean;
  readonly label?: string;
  readonly pressed?: boolean;
  /** Two taps in a row may both be meant, as for two equal cards. So a second tap that is dropped gets a message. */
  readonly repeats?: boolean;
  onTap(): unknown;
}

export function Button({ onTap, label, pressed, repeats, ...rest }: ButtonProps): JSX.Element {
  const runAlone = useOneAtATime();
  return (
    <button
      type="button"
      aria-label={label}
      aria-pressed={pressed}
      data-repeats={repeats || undefined}
      onClick={() => (repeats ? onTap() : runAlone(onTap))}
      {...rest}
    />
  );
}

type ConfirmProps = ButtonProps & { readonly question?: string | (() => string) };

/** Asks "Are you sure?" first, so that a stray tap does no harm. */
export function ConfirmButton({ onTap, question = pageText.sure, ...rest }: ConfirmProps): JSX.Element {
  const [asking, setAsking] = useState(false);
  if (!asking) return <Button {...rest} onTap={() => setAsking(true)} />;
  const confirm = (): void => {
    setAsking(false);
    onTap();
  };
  return (
    <span class="row question">
      <span>{typeof question === "string" ? question : question()}</span>
      <Button class="danger" onTap={confirm}>
        {pageText.yes}
      </Button>
      <Button onTap={() => setAsking(false)}>{pageText.cancel}</Button>
    </span>
  );
}
