/** A dealer's browser inside a `DebianMachine`, which has no network: curl, with its cookies. */
export class DealerInside {
  #machine;

  constructor(machine) {
    this.#machine = machine;
  }

  post(path, body) {
    const json = `-H Content-Type:application/json -d '${JSON.stringify(body)}'`;
    return this.#machine.sh(`${curl(path)} -c /root/cookies --fail-with-body ${json}`);
  }

  async logIn(pin) {
    await this.#machine.waitFor(curl("/"));
    await this.post("/api/login", { pin });
  }

  /** The parts that a page would be sent now, as soon as they pass the check. */
  async until(page, check) {
    for (;;) {
      const line = await this.#machine.sh(
        `sleep 1; grep -m 1 ^data: < <(${curl(`/api/events?page=${page}`)} -N -m 60) || true`,
      );
      const parts = line && JSON.parse(line.slice("data:".length));
      if (parts && (await check(parts))) return parts;
    }
  }

  /** Goes through set-up. `answer` gets each question, and `waiting` each remark that comes with none. */
  async setUp(answer, waiting) {
    await this.post("/api/setup", { type: "begin" });
    const { setupProgress } = await this.until(
      "setup",
      async ({ setup, setupProgress: { question, remarks } }) => {
        if (question)
          await this.post("/api/setup", {
            type: "answer",
            number: question.number,
            text: await answer(question),
          });
        else if (setup.stage === "running") await waiting(remarks.at(-1)?.text ?? "");
        return setup.stage !== "running";
      },
    );
    return setupProgress.remarks;
  }
}

function curl(path) {
  return `curl -s -b /root/cookies 'http://127.0.0.1:8089${path}'`;
}
