import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { pageText } from "../text.js";
import { useOneAtATime } from "./button.js";
import { useDraft } from "./draft.js";

/** A form's `onSubmit`. A second tap does nothing while the first is on its way. */
function useSubmit(submit: () => Promise<unknown>): (event: Event) => void {
  const runAlone = useOneAtATime();
  return (event) => {
    event.preventDefault();
    void runAlone(submit);
  };
}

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
export function FieldForm(props: FieldFormProps): JSX.Element {
  const { label, button, mode = "text", initial = "", secret, focus, draft, submit } = props;
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (focus) input.current?.focus();
  }, [focus]);
  const [text = initial, setText] = useDraft<string>(draft);
  const onSubmit = useSubmit(async () => {
    // When Enter comes at once after the last letter, `text` does not have that letter yet.
    const typed = input.current?.value ?? text;
    // Keep anything that was typed while the request was on its way.
    if ((await submit(typed)) && (input.current?.value ?? typed) === typed) setText(undefined);
  });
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

/** Several fields and their button. */
export function SubmitForm({ children, button, disabled, isUnsaved, submit }: SubmitFormProps): JSX.Element {
  return (
    <form class="stack" onSubmit={useSubmit(submit)}>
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
