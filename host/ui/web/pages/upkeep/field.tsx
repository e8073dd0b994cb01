import type { JSX } from "preact";
import { inputValue } from "../controls/form.js";

interface FieldProps {
  readonly label: string;
  readonly value: string;
  readonly isNumeric?: boolean;
  change(value: string): void;
}

/** A password shows as it is typed, since a slip in one can lock its owner out. */
export function Field({ label, value, isNumeric, change }: FieldProps): JSX.Element {
  return (
    <label>
      {label}
      <input
        value={value}
        inputMode={isNumeric ? "numeric" : "text"}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => change(inputValue(event))}
      />
    </label>
  );
}
