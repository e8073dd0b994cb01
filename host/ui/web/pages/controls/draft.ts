import { useState } from "preact/hooks";

/** For a browser that keeps nothing. */
const latest = new Map<string, unknown>();

/**
 * State for input that is not saved as it is typed. It stays on this device, through other tabs and reloads,
 * until it is set to undefined. `name` must say whose and what it is.
 */
export function useDraft<Value>(
  name: string | undefined,
): [Value | undefined, (value: Value | undefined) => void] {
  const [draft, setDraft] = useState(() => readDraft<Value>(name));
  const change = (value: Value | undefined): void => {
    setDraft(value);
    if (!name) return;
    latest.set(name, value);
    if (value === undefined) storage()?.removeItem(`draft ${name}`);
    else storage()?.setItem(`draft ${name}`, JSON.stringify(value));
  };
  return [draft, change];
}

export function readDraft<Value>(name: string | undefined): Value | undefined {
  if (name && !storage()) return latest.get(name) as Value | undefined;
  return JSON.parse((name && storage()?.getItem(`draft ${name}`)) || "null") ?? undefined;
}

/** A browser that is set to keep nothing throws when it is asked. */
function storage(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}
