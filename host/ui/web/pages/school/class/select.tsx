import type { JSX } from "preact";
import { inputValue } from "../../controls/form.js";

interface SelectProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly Value[];
  textOf(option: NoInfer<Value>): string | undefined;
  onPick(option: NoInfer<Value>): void;
}

export function Select<Value extends string | number>(props: SelectProps<Value>): JSX.Element {
  const { label, value, options, textOf, onPick } = props;
  const pick = (event: Event): void =>
    onPick(options.find((each) => String(each) === inputValue(event)) ?? value);
  return (
    <label>
      {label}
      <select value={value} onChange={pick}>
        {options.map((option) => (
          <option key={option} value={option}>
            {textOf(option)}
          </option>
        ))}
      </select>
    </label>
  );
}
