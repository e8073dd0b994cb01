import { existsSync } from "node:fs";
import { systemPath } from "../../devices/machine.js";
import { loadPiDrivers } from "../../devices/panels/pi-drivers.js";
import { headerBase } from "../../devices/panels/pi-header.js";
import { Problem } from "../../present/i18n/problem.js";
import type { PanelConfig } from "../../storage/config/devices.js";
import type { Finding } from "./finding.js";

/** A PCF8574 backpack that is sent this only switches its backlight on. */
const BACKLIGHT_ON = Buffer.from([0x08]);

export async function checkGpio(): Promise<Finding> {
  const check = "gpio";
  const { onoff } = await loadPiDrivers();
  const base = await headerBase(systemPath("sys/class/gpio")).catch(() => undefined);
  if (base === undefined) {
    const cure =
      "Use a kernel with CONFIG_GPIO_SYSFS, and from Linux 6.18 CONFIG_GPIO_SYSFS_LEGACY. Or choose another panel: sabot setup";
    return { check, message: "this kernel shows no Raspberry Pi header", cure };
  }
  if (onoff instanceof Problem) return { check, message: "onoff did not load", cure: onoff.message };
  return { check, message: `the header's lines begin at ${base}` };
}

export async function checkI2c({ i2cBus, lcdAddress }: PanelConfig, running: boolean): Promise<Finding> {
  const check = "i2c";
  const { i2c } = await loadPiDrivers();
  const device = `/dev/i2c-${i2cBus}`;
  if (!existsSync(systemPath(device)))
    return { check, message: `${device} is not there`, cure: "sudo raspi-config nonint do_i2c 0" };
  if (i2c instanceof Problem) return { check, message: "i2c-bus did not load", cure: i2c.message };
  if (running || systemPath() !== "/") return { check, message: `${device} is there` };

  const bus = await i2c.openPromisified(i2cBus).catch(() => undefined);
  const written = await bus?.i2cWrite(lcdAddress, 1, BACKLIGHT_ON).catch(() => undefined);
  await bus?.close();
  const address = `0x${lcdAddress.toString(16)}`;
  if (written) return { check, message: `the LCD answers at ${address}` };
  const cure = `Check its wires. Then run i2cdetect -y ${i2cBus}, from the package i2c-tools, and put the address that it shows in panel.lcd_address`;
  return { check, message: `no LCD answers at ${address}`, cure };
}
