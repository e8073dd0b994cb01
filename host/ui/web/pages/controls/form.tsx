import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useOneAtATime } from "./button.js";

interface FieldFormProps {
  readonly label: string;
  readonly button: string;
  readonly mode?: "text" | "decimal" | "numeric";
  readonly initial?: string;
  readonly secret?: boolean;
  readonly focus?: boolean;
  /** Resolves to undefined if the table refused. The field then keeps its text. */
  submit(text: string): Promise<unknown>;
}

/** One field and its button. */
export function FieldForm({
  label,
  button,
  mode = "text",
  initial = "",
  secret,
  focus,
  submit,
}: FieldFormProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (focus) input.current?.focus();
  }, [focus]);
  const [text, setText] = useState(initial);
  const runAlone = useOneAtATime();
  const send = async (): Promise<void> => {
    // When Enter comes at once after the last letter, `text` does not have that letter yet.
    const typed = input.current?.value ?? text;
    // Keep anything that was typed while the request was on its way.
    if (await submit(typed)) setText((now) => (now === typed ? "" : now));
  };
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    void runAlone(send);
  };
  const field = {
    value: text,
    inputMode: mode,
    autocomplete: "off",
    onInput: (event: Event) => setText(inputValue(event)),
  };
  return (
    <form class="ask-one" onSubmit={onSubmit}>
      <label>
        {label}
        <input ref={input} {...field} type={(secret ? "password" : "text") as "text"} />
      </label>
      <button type="submit" class="main">
        {button}
      </button>
    </form>
  );
}

export function inputValue(event: Event): string {
  return (event.currentTarget as HTMLInputElement).value;
}

interface SubmitFormProps {
  readonly children: ComponentChildren;
  readonly button: string;
  readonly disabled?: boolean;
  submit(): Promise<unknown>;
}

/** Several fields and their button. A second tap does nothing while the first is on its way. */
export function SubmitForm({ children, button, disabled, submit }: SubmitFormProps): JSX.Element {
  const runAlone = useOneAtATime();
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    void runAlone(submit);
  };
  return (
    <form class="stack" onSubmit={onSubmit}>
      {children}
      <div class="row">
        <button type="submit" class="main" disabled={disabled}>
          {button}
        </button>
      </div>
    </form>
  );
}
