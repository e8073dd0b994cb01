import { expect } from "vitest";
import { answerOf, choicesFor } from "../../host/core/training/drills/questions.ts";
import { parseMoves, spotOf } from "../../host/core/training/drills/take-and-pay/moves.ts";
import { pilesOf } from "../../host/core/training/house.ts";
import { rightText, wrongText } from "./trainee.js";
import { Visitor } from "./web.js";

/** A trainee who works a real page. A second connection with the page's cookie tells them what is asked. */
export class TraineeAtPage {
  static async at(page) {
    await page.locator(".course").waitFor();
    const visitor = new Visitor(new URL(page.url()).origin);
    for (const { name, value } of await page.context().cookies()) visitor.cookies[name] = value;
    return Object.assign(new TraineeAtPage(), { page, visitor: await visitor.watch("school") });
  }

  get desk() {
    return this.visitor.parts.desk.desk;
  }

  /** The page drops a second tap in one place as a slip. A key press is never dropped, and need not wait. */
  async press(button) {
    await expect.poll(() => button.isEnabled(), { interval: 5, timeout: 20_000 }).toBe(true);
    await button.press("Enter");
  }

  async #count(amount) {
    const { rack } = this.desk;
    for (const { chip, count } of pilesOf(amount, rack))
      await this.page
        .locator(".tray button")
        .nth(rack.length - 1 - rack.indexOf(chip))
        .click({ clickCount: count });
  }

  /** Makes the moves of a layout, but does not say that it is done. */
  async settle(moves) {
    const spots = this.desk.question.bets.map(spotOf);
    for (const { act, spot, amount } of moves) {
      await this.press(this.page.locator(".laid button").nth(spots.indexOf(spot)));
      await this.#count(amount);
      await this.press(this.page.locator(".chip-acts button").nth(["take", "pay", "mark"].indexOf(act)));
    }
  }

  /** Waits until the page shows the open question. */
  async waitForQuestion() {
    await this.visitor.until(() => this.desk?.question);
    await this.page.locator(`.sitting[data-turn="${this.desk.turn}"] .asked`).waitFor();
  }

  /** A wrong sum is one chip too many. */
  async answer(isRight = true) {
    await this.waitForQuestion();
    const { question, turn, rack } = this.desk;
    const text = (isRight ? rightText : wrongText)(question);
    const extra = isRight ? 0 : rack[0];
    const choices = choicesFor(question);
    if (question.ask === "settle") {
      const moves = parseMoves(answerOf(question));
      const last = moves.at(-1);
      await this.settle(
        isRight
          ? moves
          : moves.with(-1, {
              ...last,
              act: last.act === "take" ? "pay" : last.act,
              amount: last.amount + extra,
            }),
      );
    }
    if (question.ask === "collect") await this.#count(Number(answerOf(question)) + extra);
    if (question.ask === "settle" || question.ask === "collect")
      await this.press(this.page.locator(".chip-acts .main"));
    else if (choices.length > 0)
      await this.press(this.page.locator(".answers button, .sentences button").nth(choices.indexOf(text)));
    else
      await this.page
        .locator(".sitting input")
        .fill(text)
        .then(() => this.page.keyboard.press("Enter"));
    await this.visitor.until(() => this.desk?.turn !== turn);
  }

  /** Answers until the exercise is over. `isRight` decides each answer from the desk. */
  async finish(isRight = () => true) {
    await this.visitor.until(() => this.desk?.question || this.desk?.part);
    while (this.desk?.question || this.desk?.part) {
      if (!this.desk.question) await this.press(this.page.locator(".sitting .sheet .main"));
      await this.answer(isRight(this.desk));
    }
  }
}
