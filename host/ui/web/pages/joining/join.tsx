import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Parts } from "../../views.js";
import { CardFan } from "../cards/playing-card.js";
import { askAsDealer, askAsGuest, post } from "../connection.js";
import { Button } from "../controls/button.js";
import { FieldForm } from "../controls/form.js";
import { showToast } from "../controls/toast.js";
import { nightText } from "../night/text.js";
import { pageText } from "../text.js";
import { css } from "./join.module.css";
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

/** A hand-over link has one. It works whomever the phone holds now. */
export function codeInAddress(): string {
  return new URLSearchParams(location.search).get("code") ?? "";
}

type Place = "seat" | "school";

interface JoinProps extends Pick<Parts, "waiting"> {
  readonly page: Place;
  /** The person whom this phone holds, and the others whom it can ask to be. */
  readonly own?: string | null;
  readonly names: readonly string[];
}

/** Asks a new guest or trainee for a name. One who changes phones types the dealer's code instead. */
export function JoinForm({ page, own, names, waiting }: JoinProps): JSX.Element {
  const code = codeInAddress();
  const join = (name: string): Promise<unknown> =>
    askAsGuest({ type: page === "seat" ? "join" : "enrol", name });
  const ask = waiting.find(({ place }) => place === page);
  // A guest who tapped their own name now waits for the dealer, and need not be told that the name is taken.
  const [namesTapped, setNamesTapped] = useState(0);
  useEffect(() => {
    if (namesTapped > 0 && ask) showToast("");
  }, [namesTapped, ask?.number]);
  const claim = (typed: string): Promise<unknown> =>
    askAsGuest({ type: "claim", code: typed }).then((done) => done && location.replace(`/${page}`));
  return (
    <main class="narrow">
      <CardFan />
      <h1>{pageText[page]}</h1>
      {ask && (
        <p class="warning" role="status">
          {nightText.waitingAs(ask.name, ask.number)}
        </p>
      )}
      {!code && own && (
        <Button class="main" onTap={() => join(own)}>
          {nightText.sitAs(own)}
        </Button>
      )}
      {!code && <FieldForm label={pageText["your-name"]} button={pageText.join} submit={join} />}
      {!code && names.length > 0 && (
        <>
          <h2>{nightText.beenHere}</h2>
          <div class="row">
            {names.map((name) => (
              <Button key={name} onTap={() => join(name).then(() => setNamesTapped(namesTapped + 1))}>
                <bdi>{name}</bdi>
              </Button>
            ))}
          </div>
        </>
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
export function HandOver({ id, url, page }: { id: number; url: string; page: Place }): JSX.Element {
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

/** The phones that ask the dealer to be let in. */
export function Admit({ waiting }: Pick<Parts, "waiting">): JSX.Element {
  const answer = (number: number, yes: boolean): Promise<unknown> =>
    askAsDealer({ type: "admit", number, yes });
  return (
    <div class={css("admit")} role="status">
      {waiting.slice(0, 1).map(({ number, name, hasPhone }) => (
        <div key={number} class="warning row">
          <span class="grow">
            {nightText.asksAs(name, number)} {hasPhone && nightText.losesPhone}
          </span>
          <Button class="main" onTap={() => answer(number, true)}>
            {nightText.letIn}
          </Button>
          <Button class="danger" onTap={() => answer(number, false)}>
            {nightText.refuse}
          </Button>
        </div>
      ))}
    </div>
  );
}
