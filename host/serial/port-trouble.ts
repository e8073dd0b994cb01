/** Why a port would not open, and the cure. `serialport` gives only the C library's text, with no code. */
export function explainPortError(path: string, message: string): string {
  if (/no such (file|device)|ENOENT|ENODEV|ENXIO/i.test(message)) {
    return `${path} is not there. Plug the device in, or find its port with \`ls /dev/serial/by-id\`.`;
  }
  if (/permission denied|not permitted|EACCES/i.test(message)) {
    return `This user may not open ${path}. Run \`sudo usermod -aG dialout $USER\`, then log in again.`;
  }
  if (/cannot lock|busy/i.test(message)) {
    return `Another program holds ${path}, such as a serial monitor or ModemManager. Find it with \`fuser -v ${path}\`.`;
  }
  if (/inappropriate ioctl|is a directory/i.test(message)) {
    return `${path} is not a serial port. Find the right one with \`ls /dev/serial/by-id\`.`;
  }
  return `${path} would not open (${message}). Unplug the device and plug it in again.`;
}
