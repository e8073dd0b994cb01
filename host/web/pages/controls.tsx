import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { encode } from "uqr";
import { post } from "./link.js";
import { t } from "./words.js";

export function QrCode({ text }: { text: string }): JSX.Element {
  const { size, data } = useMemo(() => encode(text, { border: 3 }), [text]);
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={text} shape-rendering="crispEdges">
      <path d={squares.join("")} />
    </svg>
  );
}

interface AskProps {
  readonly label: string;
  readonly button: string;
  readonly mode?: "text" | "decimal" | "numeric";
  readonly initial?: string;
  readonly secret?: boolean;
  /** The field is cleared if this gives anything. */
  submit(text: string): Promise<unknown>;
}

/** One field and its button. */
export function Ask({ label, button, mode = "text", initial = "", secret, submit }: AskProps): JSX.Element {
  const [text, setText] = useState(initial);
  const field = {
    value: text,
    inputMode: mode,
    autocomplete: "off",
    onInput: (event: Event) => setText(valueIn(event)),
  };
  return (
    <form
      class="ask-one"
      onSubmit={(event) => {
        event.preventDefault();
        void submit(text).then((done) => done && setText((now) => (now === text ? "" : now)));
      }}
    >
      <label>
        {label}
        <input {...field} type={(secret ? "password" : "text") as "text"} />
      </label>
      <button type="submit" class="main">
        {button}
      </button>
    </form>
  );
}

export function valueIn(event: Event): string {
  return (event.currentTarget as HTMLInputElement).value;
}

interface ButtonProps {
  readonly children: ComponentChildren;
  readonly class?: string;
  readonly disabled?: boolean;
  readonly label?: string;
  readonly pressed?: boolean;
  on(): unknown;
}

export function Tap({ children, on, label, pressed, ...rest }: ButtonProps): JSX.Element {
  return (
    <button type="button" aria-label={label} aria-pressed={pressed} onClick={on} {...rest}>
      {children}
    </button>
  );
}

/** For what a slip of the thumb must not do. */
export function Careful({ children, on }: ButtonProps): JSX.Element {
  const [asking, setAsking] = useState(false);
  if (!asking) return <Tap on={() => setAsking(true)}>{children}</Tap>;
  return (
    <span class="row">
      {t("sure")}
      <Tap
        class="danger"
        on={() => {
          setAsking(false);
          on();
        }}
      >
        {t("yes")}
      </Tap>
      <Tap on={() => setAsking(false)}>{t("cancel")}</Tap>
    </span>
  );
}

export function Login(): JSX.Element {
  const submit = (pin: string): Promise<unknown> =>
    post("/api/login", { pin }, 1).then((done) => done && location.reload());
  return (
    <main class="narrow">
      <h1>{t("dealer")}</h1>
      <Ask label={t("pin")} button={t("enter")} mode="numeric" secret submit={submit} />
      <p class="dim">{t("pin-hint")}</p>
    </main>
  );
}
