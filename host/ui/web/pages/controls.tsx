import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { askAsDealer, askAsGuest, post } from "./connection.js";
import { Fan } from "./playing-card.js";
import { pageText } from "./text.js";

export function QrCode({ text }: { text: string }): JSX.Element {
  const { size, data } = useMemo(() => encode(text, { border: 3 }), [text]);
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={text} shape-rendering="crispEdges">
      <path d={squares.join("")} />
    </svg>
  );
}

interface OneFieldProps {
  readonly label: string;
  readonly button: string;
  readonly mode?: "text" | "decimal" | "numeric";
  readonly initial?: string;
  readonly secret?: boolean;
  readonly focus?: boolean;
  /** The field is cleared if this gives anything. */
  submit(text: string): Promise<unknown>;
}

/** One field and its button. */
export function OneField({
  label,
  button,
  mode = "text",
  initial = "",
  secret,
  focus,
  submit,
}: OneFieldProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (focus) input.current?.focus();
  }, [focus]);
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
        <input ref={input} {...field} type={(secret ? "password" : "text") as "text"} />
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
      {pageText.sure}
      <Tap
        class="danger"
        on={() => {
          setAsking(false);
          on();
        }}
      >
        {pageText.yes}
      </Tap>
      <Tap on={() => setAsking(false)}>{pageText.cancel}</Tap>
    </span>
  );
}

export function Login(): JSX.Element {
  const submit = (pin: string): Promise<unknown> =>
    post("/api/login", { pin }, 1).then((done) => done && location.reload());
  return (
    <main class="narrow">
      <h1>{pageText.dealer}</h1>
      <OneField label={pageText.pin} button={pageText.enter} mode="numeric" secret submit={submit} />
      <p class="dim">{pageText["pin-hint"]}</p>
    </main>
  );
}

/** A name for a new guest or trainee, or the code that brings a known one to this browser. */
export function Join({ page }: { page: "seat" | "school" }): JSX.Element {
  const code = new URLSearchParams(location.search).get("code") ?? "";
  const claim = (typed: string): Promise<unknown> =>
    askAsGuest({ type: "claim", code: typed }).then((done) => done && location.replace(`/${page}`));
  return (
    <main class="narrow">
      <Fan />
      <h1>{pageText[page]}</h1>
      {!code && (
        <OneField
          label={pageText["your-name"]}
          button={pageText.join}
          submit={(name) => askAsGuest({ type: page === "seat" ? "join" : "enrol", name })}
        />
      )}
      <details open={code !== ""}>
        <summary>{pageText["have-code"]}</summary>
        <OneField
          label={pageText.code}
          button={pageText["take-seat"]}
          mode="numeric"
          initial={code}
          submit={claim}
        />
      </details>
      <p class="dim">{pageText["play-chips"]}</p>
    </main>
  );
}

export function HandOver({
  id,
  url,
  page,
}: {
  id: number;
  url: string;
  page: "seat" | "school";
}): JSX.Element {
  const [code, setCode] = useState<string>();
  const ask = (): Promise<void> =>
    askAsDealer<{ code: string }>({ type: "hand-over", seat: id, trainee: page === "school" }).then(
      (answer) => setCode(answer?.code),
    );
  if (!code) return <Tap on={ask}>{pageText["hand-over"]}</Tap>;
  return (
    <div class="join">
      <QrCode text={`${url}${page}?code=${code}`} />
      <p>{pageText["hand-over-hint"](code)}</p>
    </div>
  );
}
