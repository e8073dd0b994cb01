import axe from "axe-core";
import { chromium } from "playwright-core";
import { expect, onTestFinished } from "vitest";

const SIZES = {
  tv: [1920, 1080],
  tablet: [1180, 820],
  upright: [820, 1180],
  phone: [390, 760],
  small: [320, 568],
};

/** A person does not tap one spot twice in half a second by design. This covers it meanwhile, so that Playwright waits. */
function tapAtAPersonsPace() {
  const cover = ({ target, detail }) => {
    const control = target.closest("button, a, summary, label");
    if (!control || control.hasAttribute("data-each-tap") || detail === 0) return;
    const { left, top, width, height } = control.getBoundingClientRect();
    const box = document.createElement("div");
    box.className = "tap-cover";
    Object.assign(box.style, {
      position: "fixed",
      zIndex: 9,
      left: `${left}px`,
      top: `${top}px`,
      width: `${width}px`,
      height: `${height}px`,
    });
    document.body.append(box);
    setTimeout(() => box.remove(), 520);
  };
  addEventListener("click", (event) => window.tapsTwice || cover(event), { capture: true });
}

/** Debian's Chromium. Gives a function that opens a page on a device of its own. */
export async function browser() {
  const chrome = await chromium.launch({ executablePath: "/usr/bin/chromium" });
  const errors = [];
  onTestFinished(async () => {
    await chrome.close();
    expect(errors).toEqual([]);
  });
  return async (device, url, origin = new URL(url).origin) => {
    const [width, height] = SIZES[device];
    const page = await (
      await chrome.newContext({ viewport: { width, height }, reducedMotion: "reduce" })
    ).newPage();
    page.on("pageerror", (error) => errors.push(error.message));
    page.on(
      "request",
      (request) => request.url() === url || request.url().startsWith(origin) || errors.push(request.url()),
    );
    await page.addInitScript(tapAtAPersonsPace);
    await page.goto(url);

    return Object.assign(page, {
      tap: (name) =>
        page
          .getByRole("button", { name, exact: typeof name === "string" })
          .first()
          .click(),
      shows: (text) =>
        page
          .getByText(text)
          .first()
          .waitFor()
          .catch(async (error) => {
            throw new Error(
              `${error.message}\nThe page shows: ${(await page.locator("body").innerText()).replace(/\s+/g, " ")}`,
            );
          }),
      /** Types into a field, and sends its form. */
      enter: async (label, text) => {
        await page.getByLabel(label, { exact: true }).fill(text);
        await page.keyboard.press("Enter");
      },
    });
  };
}

export async function accessibilityFaults(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 100)}`));
}

/** Phones that have joined under these names, in this order. */
export async function phonesAt(open, origin, names) {
  const phones = [];
  for (const name of names) {
    const phone = await open("phone", `${origin}/seat`);
    await phone.enter("Your name", name);
    await phone.locator("#balance").waitFor();
    phones.push(phone);
  }
  return phones;
}

export async function bet(phone, spot, amount) {
  await phone.getByLabel("Other stake").fill(amount);
  await phone.locator(`.spot.${spot}`).click();
  await phone.locator(`.spot.${spot} .stake:not(.none)`).waitFor();
}

export function hasBalance(phone, text) {
  return expect
    .poll(async () => (await phone.locator("#balance").innerText()).replace(/\s/g, ""), { timeout: 20_000 })
    .toBe(text);
}
