import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CardFan } from "../cards/playing-card.js";
import { askAsDealer, askAsGuest, post } from "../connection.js";
import { Button } from "../controls/button.js";
import { FieldForm } from "../controls/form.js";
import { pageText } from "../text.js";
import { QrCode } from "./qr-code.js";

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
