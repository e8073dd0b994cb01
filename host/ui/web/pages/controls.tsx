import "./tap-guard.js";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { askAsDealer, askAsGuest, post } from "./connection.js";
import { CardFan } from "./playing-card.js";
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

/** Gives a function that runs an action, unless the one before it still waits for the table's answer. */
export function useOneAtATime(): (action: () => unknown) => Promise<void> {
  const isWaiting = useRef(false);
  return async (action) => {
    if (isWaiting.current) return;
    isWaiting.current = true;
    try {
      await action();
    } finally {
      isWaiting.current = false;
    }
  };
}

interface FieldFormProps {
  readonly label: string;
  readonly button: string;
  readonly mode?: "text" | "decimal" | "numeric";
  readonly initial?: string;
  readonly secret?: boolean;
  readonly focus?: boolean;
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
  submit,
}: FieldFormProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (focus) input.current?.focus();
  }, [focus]);
  const [text, setText] = useState(initial);
  const runAlone = useOneAtATime();
  const send = async (): Promise<void> => {
    // When Enter comes at once after the last letter, `text` does not have that letter yet.
    const typed = input.current?.value ?? text;
    // Keep anything that was typed while the request was on its way.
    if (await submit(typed)) setText((now) => (now === typed ? "" : now));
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

interface ButtonProps {
  readonly children: ComponentChildren;
  readonly class?: string;
  readonly disabled?: boolean;
  readonly label?: string;
  readonly pressed?: boolean;
  /** Two taps in a row may both be meant, as for two equal cards. Only a very quick second tap is dropped. */
  readonly repeats?: boolean;
  onTap(): unknown;
}

export function Button({ children, onTap, label, pressed, repeats, ...rest }: ButtonProps): JSX.Element {
  const runAlone = useOneAtATime();
  return (
    <button
      type="button"
      aria-label={label}
      aria-pressed={pressed}
      data-repeats={repeats || undefined}
      onClick={() => (repeats ? onTap() : runAlone(onTap))}
      {...rest}
    >
      {children}
    </button>
  );
}

/** Asks "Are you sure?" first, so that a stray tap does no harm. */
export function ConfirmButton({
  children,
  onTap,
  question = pageText.sure,
  ...rest
}: ButtonProps & { readonly question?: string }): JSX.Element {
  const [asking, setAsking] = useState(false);
  if (!asking)
    return (
      <Button {...rest} onTap={() => setAsking(true)}>
        {children}
      </Button>
    );
  return (
    <span class="row question">
      <span>{question}</span>
      <Button
        class="danger"
        onTap={() => {
          setAsking(false);
          onTap();
        }}
      >
        {pageText.yes}
      </Button>
      <Button onTap={() => setAsking(false)}>{pageText.cancel}</Button>
    </span>
  );
}

export function Login(): JSX.Element {
  const submit = (pin: string): Promise<unknown> =>
    post("/api/login", { pin }, 1).then((done) => done && location.reload());
  return (
    <main class="narrow">
      <h1>{pageText.dealer}</h1>
      <FieldForm label={pageText.pin} button={pageText.enter} mode="numeric" secret submit={submit} />
      <p class="dim">{pageText["pin-hint"]}</p>
    </main>
  );
}

/** Asks a new guest or trainee for a name. One who changes phones types the dealer's code instead. */
export function JoinForm({ page }: { page: "seat" | "school" }): JSX.Element {
  const code = new URLSearchParams(location.search).get("code") ?? "";
  const claim = (typed: string): Promise<unknown> =>
    askAsGuest({ type: "claim", code: typed }).then((done) => done && location.replace(`/${page}`));
  return (
    <main class="narrow">
      <CardFan />
      <h1>{pageText[page]}</h1>
      {!code && (
        <FieldForm
          label={pageText["your-name"]}
          button={pageText.join}
          submit={(name) => askAsGuest({ type: page === "seat" ? "join" : "enrol", name })}
        />
      )}
      <details open={code !== ""}>
        <summary>{pageText["have-code"]}</summary>
        <FieldForm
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

/** Gets a code that moves a seat or a trainee to another browser. */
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
  if (!code) return <Button onTap={ask}>{pageText["hand-over"]}</Button>;
  return (
    <div class="join">
      <QrCode text={`${url}${page}?code=${code}`} />
      <p>{pageText["hand-over-hint"](code)}</p>
    </div>
  );
}
