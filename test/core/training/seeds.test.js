import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { USUAL_PLAN } from "../../../host/core/training/school/school.ts";
import { School } from "../../rigs/trainee.js";

// A class may share a seed over several releases, so these digests of its questions must never change.
const DIGESTS = {
  totals: "704ab316",
  winner: "517a7a3a",
  "third-card": "b5df479d",
  calls: "c627b576",
  commission: "c9d804c4",
  payouts: "cabbe3d9",
  "take-and-pay": "fb37782c",
  "spot-error": "4523af55",
  irregularities: "ff2a6d23",
  sit: "52cb467b",
  audition: "8b33891d",
};

test.each(Object.entries(DIGESTS))("seed 1 gives the questions that it always has: %s", (name, digest) => {
  const questions =
    name === "sit" || name === "audition"
      ? new School().take({ do: name, plan: { ...USUAL_PLAN, seed: 1 } })
      : new School({ commission: "marked" }).drill(name, 10);
  expect(createHash("sha256").update(JSON.stringify(questions)).digest("hex").slice(0, 8)).toBe(digest);
});
