import { execFile } from "node:child_process";
import { systemPath } from "../../devices/machine.js";
import { Failure } from "../../storage/errors.js";

export function systemctl(...args: string[]): Promise<void> {
  return new Promise((resolve, reject) => {
    execFile(systemPath("usr/bin/systemctl"), args, (error, _stdout, stderr) => {
      if (!error) return resolve();
      const cause = (stderr.trim() || error.message).replace(/\.$/, "");
      reject(new Failure(`systemctl ${args.join(" ")} failed: ${cause}.`));
    });
  });
}
