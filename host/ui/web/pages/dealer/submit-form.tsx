import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";

interface SubmitFormProps {
  readonly children: ComponentChildren;
  readonly button: string;
  readonly disabled?: boolean;
  submit(): Promise<unknown>;
}

/** Several fields and their button. A second tap does nothing while the first is on its way. */
export function SubmitForm({ children, button, disabled, submit }: SubmitFormProps): JSX.Element {
  const isSending = useRef(false);
  const onSubmit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (isSending.current) return;
    isSending.current = true;
    await submit();
    isSending.current = false;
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
