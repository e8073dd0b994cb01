import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { pageText } from "../text.js";
import { useOneAtATime } from "./button.js";
import { useDraft } from "./draft.js";

interface FieldFormProps {
  readonly label: string;
  readonly button: string;
  readonly mode?: "text" | "decimal" | "numeric";
  readonly initial?: string;
  readonly secret?: boolean;
  readonly focus?: boolean;
  /** The name under which the text is kept until it is sent. */
  readonly draft?: string;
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
  draft,
  submit,
}: FieldFormProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (focus) input.current?.focus();
  }, [focus]);
  const [text = initial, setText] = useDraft<string>(draft);
  const runAlone = useOneAtATime();
  const send = async (): Promise<void> => {
    // When Enter comes at once after the last letter, `text` does not have that letter yet.
    const typed = input.current?.value ?? text;
    // Keep anything that was typed while the request was on its way.
    if ((await submit(typed)) && (input.current?.value ?? typed) === typed) setText(undefined);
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
  readonly isUnsaved?: boolean;
  submit(): Promise<unknown>;
}

/** Several fields and their button. A second tap does nothing while the first is on its way. */
export function SubmitForm({ children, button, disabled, isUnsaved, submit }: SubmitFormProps): JSX.Element {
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
        {isUnsaved && <span class="warning">{pageText.unsaved}</span>}
      </div>
    </form>
  );
}
