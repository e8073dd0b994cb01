import { afterAll, beforeAll, expect } from "vitest";
import { Hd44780 } from "../../host/devices/firmware/emulator/hd44780.ts";
import { GLYPHS } from "../../host/present/lcd/glyphs.ts";
import { buildSystem, Guest } from "../rigs/qemu/guest.js";
import { test } from "../rigs/room.js";
import { Room } from "../rigs/sabot.js";

// The pins as the manual gives them, and not from the table under test.
const LAMPS = { player_draw: 17, player_stand: 27, banker_draw: 22, banker_stand: 23, alert: 24 };
const [UNDO, BUTTONS] = [7, [4, 5, 6, 7, 8]];
// Each look takes time from the guest's one processor, which is slow already on a busy machine.
const PATIENCE = { timeout: 180_000, interval: 1000 };

const workshop = new Room();
let system;
beforeAll(() => {
  system = buildSystem(workshop, ["gpio-sim", "i2c-tap", "i2c-dev"]);
});
afterAll(() => workshop.clear());

/** A guest with these GPIO chips, of which `header` has the panel's buttons pulled up. */
async function bootPi(room, chips, header) {
  const guest = new Guest(room, system);
  await guest.sh("mount -t configfs none /sys/kernel/config && mount -t debugfs none /sys/kernel/debug");
  for (const [index, [label, lines]] of Object.entries(chips).entries()) {
    await guest.sh(
      `mkdir -p /sys/kernel/config/gpio-sim/${index}/bank && cd /sys/kernel/config/gpio-sim/${index}`,
    );
    await guest.sh(`printf ${label} > bank/label && echo ${lines} > bank/num_lines && echo 1 > live`);
    if (label === header) await guest.sh("H=/sys/devices/platform/$(cat dev_name)/$(cat bank/chip_name)");
  }
  for (const pin of BUTTONS) await guest.sh(`echo pull-up > $H/sim_gpio${pin}/pull`);
  await guest.sh("cd /tmp && mkfifo cards && exec 3<> cards");
  return guest;
}

async function lit(guest) {
  const levels = await guest.sh(
    `cat ${Object.values(LAMPS)
      .map((pin) => `$H/sim_gpio${pin}/value`)
      .join(" ")}`,
  );
  return Object.keys(LAMPS).filter((_, index) => levels.split("\n")[index] === "1");
}

/** The bus keeps no times, so the LCD is given all that it needs. */
async function rows(guest) {
  let clock = 0;
  const lcd = new Hd44780(20, 4, () => (clock += 100));
  for (const byte of Buffer.from(await guest.sh("base64 /sys/kernel/debug/i2c-tap"), "base64"))
    lcd.write(byte);
  return lcd.read(GLYPHS);
}

test.for([
  ["a Pi 4", { "pinctrl-bcm2711": 58, "raspberrypi-exp-gpio": 8 }, "pinctrl-bcm2711", 512],
  ["a Pi 5", { "gpio-brcmstb": 59, "pinctrl-rp1": 54 }, "pinctrl-rp1", 571],
])(
  "onoff and i2c-bus deal a coup on a real kernel with the chips of %s",
  async ([, chips, header, base], { room }) => {
    const guest = await bootPi(room, chips, header);
    const shows = (read, wanted) => expect.poll(() => read(guest), PATIENCE).toEqual(wanted);
    const prints = (text) => expect.poll(() => guest.sh("cat out"), PATIENCE).toContain(text);
    const start = () =>
      guest.sh(
        ": > out; sabot run --json --data /tmp/data --reader keyboard --panel pi < cards > out 2>&1 & SABOT=$!",
      );
    expect(await guest.sh(`cat /sys/class/gpio/gpiochip${base}/label`)).toBe(header);

    await start();
    await prints('"device":"panel","online":true');
    await guest.sh("echo 2S AD 2H 3C >&3");
    await shows(lit, ["player_draw"]);
    await shows(rows, expect.arrayContaining(["Card to PLAYER"]));
    await guest.sh("echo 7H >&3");
    await shows(lit, ["player_stand", "banker_draw"]);

    // sysfs has no way to see that a press was taken before it ends, so it lasts a human time.
    await guest.sh(
      `echo pull-down > $H/sim_gpio${UNDO}/pull; usleep 300000; echo pull-up > $H/sim_gpio${UNDO}/pull`,
    );
    await shows(lit, ["player_draw"]);

    await guest.sh("echo 0 > /sys/module/i2c_tap/parameters/plugged; echo 7H 4S >&3");
    await prints("The LCD at 0x27 does not answer");
    await prints('"winner":"banker"');
    await shows(lit, ["player_stand", "banker_stand"]);
    await guest.sh("echo 1 > /sys/module/i2c_tap/parameters/plugged");
    await shows(rows, expect.arrayContaining([expect.stringContaining("2♠ 2♥ 7♥"), "BANKER WINS 8 over 1"]));

    await guest.sh("kill -KILL $SABOT");
    await shows(lit, []);

    // The killed table left its pins exported.
    await start();
    await guest.sh("echo 3S 2D 2C 3D >&3");
    await prints('"device":"panel","online":true');
    await prints('"cards":["2D","3D"]');
    await shows(lit, ["player_draw"]);
    await guest.sh("kill $SABOT; wait $SABOT");
    expect([await lit(guest), (await rows(guest))[0]]).toEqual([[], "Sabot has stopped"]);
    expect(await guest.sh("ls /sys/class/gpio")).not.toMatch(/gpio\d/);

    // With SPI on, a driver holds GPIO7. Here it is a hog.
    await guest.sh(
      `cd $(dirname $(grep -l ${header} /sys/kernel/config/gpio-sim/*/bank/label)) && echo 0 > ../live`,
    );
    await guest.sh(
      `mkdir -p line${UNDO}/hog && echo input > line${UNDO}/hog/direction && echo 1 > ../live && cd /tmp`,
    );
    await start();
    await prints("GPIO7 is taken. Turn SPI off");
  },
);
