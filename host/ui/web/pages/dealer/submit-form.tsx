import type { ComponentChildren, JSX } from "preact";
import { useOneAtATime } from "../controls.js";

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
