import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { css } from "./toast.module.css";

export const TOAST_MS = 6000;

export function showToast(message: string): void {
  dispatchEvent(new CustomEvent("toast", { detail: message }));
}

/** The latest message, for six seconds. */
export function Toast({ instead }: { readonly instead?: string | undefined }): JSX.Element {
  const [message, setMessage] = useState("");
  useEffect(() => {
    let timer: number | undefined;
    addEventListener("toast", (event) => {
      setMessage((event as CustomEvent<string>).detail);
      clearTimeout(timer);
      timer = window.setTimeout(() => setMessage(""), TOAST_MS);
    });
  }, []);
  return (
    <div class={css("toast")} role="alert">
      {instead ?? message}
    </div>
  );
}
