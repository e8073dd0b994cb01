import { ErrorWithReasonCode, ErrorWithSubackPacket } from "mqtt";
import { codeOf } from "../../present/error-text.js";
import type { Phrases } from "../../present/i18n/languages.js";
import { printable } from "../../present/printable.js";
import type { MqttConfig } from "../../storage/config/mqtt.js";

type Cause = keyof Phrases["brokerTroubles"];

/** A failure whose cause is known where it happens. */
export class BrokerError extends Error {
  constructor(
    readonly reason: Cause,
    detail = "",
  ) {
    super(detail);
  }
}

export interface Trouble {
  readonly message: string;
  readonly cure: string;
}

/** The broker's reason codes, of MQTT 3 and of MQTT 5. */
const REFUSALS: Readonly<Record<number, Cause>> = {
  1: "old-broker",
  4: "wrong-login",
  5: "wrong-login",
  132: "old-broker",
  134: "wrong-login",
  135: "wrong-login",
};

function causeOf(error: unknown): Cause {
  if (error instanceof BrokerError) return error.reason;
  if (error instanceof ErrorWithReasonCode) return REFUSALS[error.code] ?? "misbehaves";
  const code = codeOf(error);
  if (/^(ENOTFOUND|EAI_)/.test(code)) return "unknown-host";
  if (/^E(CONNREFUSED|HOSTUNREACH|NETUNREACH|HOSTDOWN|TIMEDOUT)/.test(code)) return "unreachable";
  if (/CERT|SELF_SIGNED|UNABLE_TO_/.test(code)) return "untrusted";
  if (/^(ECONNRESET|EPIPE|EPROTO|ERR_SSL)/.test(code)) return "hung-up";
  return "other";
}

/** For a topic that the broker refuses, which has the same reason code as a wrong password. */
export function blameTopic(error: unknown, topic: string): unknown {
  const isRefusal = error instanceof ErrorWithReasonCode || error instanceof ErrorWithSubackPacket;
  return isRefusal ? new BrokerError("not-allowed", topic) : error;
}

export function describeTrouble(error: unknown, { url, tableName }: MqttConfig, phrases: Phrases): Trouble {
  // A library's own sentences are in English, so only its code is shown.
  const detail = printable(error instanceof BrokerError ? error.message : codeOf(error) || "?", 300);
  const [message, cure] = phrases.brokerTroubles[causeOf(error)]({ url, name: tableName, detail });
  return { message, cure };
}

export function sayTrouble(error: unknown, config: MqttConfig, phrases: Phrases): string {
  const { message, cure } = describeTrouble(error, config, phrases);
  return `${message} ${cure}`;
}
