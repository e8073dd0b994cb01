import { Pn532 } from "./readers/pn532.js";

/** A PN532 on a pseudo-terminal. `pass` holds a tag to it until `heard` has come of that. */
export function antenna(room) {
  const pty = room.pty("reader").plug();
  const chip = new Pn532(pty);
  const pass = async (uid, heard) => {
    chip.hold(uid);
    const line = await heard;
    chip.lift();
    return line;
  };
  return { pty, chip, pass, flags: ["--reader", `pn532:${pty.path}`] };
}
