const KINDS = {
  serial: { noun: "a serial port", group: "dialout", list: "ls /dev/serial/by-id /dev/ttyUSB* /dev/ttyACM*" },
  input: { noun: "an input event device", group: "input", list: "ls /dev/input/by-id" },
};

export function notThere(path: string): string {
  return `${path} is not there. Plug the device in, or check the name under /dev.`;
}

/** Why a port would not open, and the cure. `serialport` gives only the C library's text, with no code. */
export function explainPortError(kind: keyof typeof KINDS, path: string, message: string): Error {
  const { noun, group, list } = KINDS[kind];
  const causes: [RegExp, string][] = [
    [/no such (file|device)/i, notThere(path)],
    [
      /permission denied/i,
      `This user may not open ${path}. Run \`sudo usermod -aG ${group} $USER\`, then log in again. If it is the Pi's own UART, the login console may own it: turn the serial login off in raspi-config.`,
    ],
    [
      /cannot lock|busy/i,
      `Another program holds ${path}, such as a serial monitor or ModemManager. Find it with \`fuser -v ${path}\`.`,
    ],
    [
      /inappropriate ioctl|is a directory|wrong kind/i,
      `${path} is not ${noun}. Find the right one with \`${list}\`.`,
    ],
  ];
  const known = causes.find(([pattern]) => pattern.test(message));
  return new Error(
    known?.[1] ?? `${path} would not open (${message}). Unplug the device and plug it in again.`,
  );
}
