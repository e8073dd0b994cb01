import { plural } from "../../numbers.js";

/** The upkeep page, and the claiming of a new table. */
export const upkeep = {
  claimTitle: "A new table",
  claimHint:
    "Choose a PIN, which only the dealer knows. Also choose a password for the table's own Wi-Fi, which guests may see.",
  claim: "This table is mine",
  newPin: "New PIN, of 4 to 8 digits",
  hotspotPassword: "Password for the table's own Wi-Fi, of 8 to 16 characters",
  rejoin: (name: string, password: string) =>
    `${name} now has the password ${password}. Join it again with that, and then come back here.`,
  passwordIs: (password: string) => `Password: ${password}`,
  fromSetup: "Or restore a backup, or join your Wi-Fi",
  wrongClock: (time: string) => `The table's clock says ${time}, which is not this device's time.`,
  setClock: "Use this device's time",
  keepAwake:
    "This screen gives no alerts while it sleeps. In its display settings, set Auto-Lock or Screen timeout to Never.",
  backups: "Backups",
  noCopy: "No backup has left this card yet. If the card fails, everything is lost.",
  lastCopy: {
    stick: (time: string) => `The last copy went to a USB stick, ${time}.`,
    download: (time: string) => `The last copy was downloaded ${time}.`,
  },
  stick: {
    none: "Plug in a USB stick, and each daily backup goes there too.",
    ready: "A USB stick is plugged in, and gets each daily backup.",
    failed: "The USB stick could not be written. Check that it has space and is not locked.",
  },
  download: "Download a backup",
  nothingToBackUp: "Nothing has been played with real cards yet, so there is nothing to back up.",
  chooseFile: "Restore a backup from this device",
  restoreByCommand: "To restore one, stop the table and run sabot restore.",
  fromStick: (name: string) => `Restore ${name} from the stick`,
  tooLarge: (megabytes: number) =>
    `That file is over the limit of ${megabytes} MB. Choose a backup that Sabot has made.`,
  checking: "Checking…",
  unusable: "That file is no backup that this Sabot can read, so nothing has changed. Choose another.",
  holds: (results: number) => `This backup has ${plural(results, "result")}.`,
  damaged: "A part of it is damaged or does not fit this table, and will be left out.",
  drops: (results: number) =>
    `The table has play that it lacks, with ${plural(results, "result")}. A restore drops that.`,
  pinAfter: {
    "pin-from-backup": "After the restore, the PIN is the one that the table had when the backup was made.",
    "same-pin": "The PIN stays as it is.",
  },
  restore: "Restore it",
  restoring: "Restoring. The table is back in a moment.",
  restored: "The backup is restored.",
  failed: "The restore failed. The fault report has the cause.",
  onHotspot: (name: string) => `The table makes its own network, ${name}.`,
  onNetwork: "The table is on",
  onNoWifi: "The table is on no Wi-Fi.",
  open: "no password",
  network: "Network's name",
  password: "Network's password",
  join: "Move the table there",
  joinFailed: "the table could not join. Check the password, and that the network is in reach.",
  moving: (address: string, hotspot: string) =>
    `The table is moving. Join that network, and open ${address}. If it fails, ${hotspot} is back in about a minute.`,
  saved: "Saved.",
  changePin: "Change",
  pinChanged: (pin: string) => `The PIN is now ${pin}. Every other device must log in again.`,
  forgotten:
    "If you forget it, put the card in a computer, and make an empty file on it named reset.txt. The data stays.",
  table: "The table",
  name: "The table's name",
  addressIs: (address: string) => `With this name, its address is ${address}`,
  speaker: "Speak the calls on",
  noVoice: "No speaker",
  usualSpeaker: "The usual speaker",
  scoreboard: "Show the scoreboard over HDMI",
  restarting: "Saved. The table is back in a moment.",
  room: "Several tables",
  roomHint:
    "A room shows several tables on one page. One of them hosts it, and each needs a name of its own.",
  roles: { none: "Alone", host: "Host the room", guest: "Join a room" },
  hostAddress: "The hosting table's address",
  roomPassword: "The room's password, of 8 to 16 characters",
  othersJoin: (address: string) => `The other tables join with ${address} and this password.`,
  updateImage:
    "To update: download a backup, write the new image to the card, and restore the backup during set-up.",
  updatePackage: "To update: download a backup, and install the new version as you did this one.",
  doctor: "Look for faults",
  report: "Download a fault report",
  power: { reboot: "Restart", poweroff: "Shut down" },
  powerDone: { reboot: "The table is restarting.", poweroff: "Shutting down. Switch off in 20 seconds." },
  refusals: {
    badPin: "Give a PIN of 4 to 8 digits.",
    badPassword: "Give a password of 8 to 16 letters from A to Z, digits or signs.",
    badNetwork: "Give the network's name, of up to 32 letters.",
    badWifiPassword: "A Wi-Fi password has 8 to 63 characters. Leave it empty if the network has none.",
    badName: "Give a name of up to 64 characters, without / + or #.",
    badAddress: "Give the hosting table's address, such as sabot.local.",
    staleOffer:
      "Nothing was restored, since the table has been used after the backup was checked. Choose it again.",
    needsService: "Only the image and the Debian package can do that from a page.",
  },
};
