export { calls } from "./calls.js";
export { cardNames, cards } from "./cards.js";
export { board, coupScreen } from "./coup-screen.js";
export { lcd } from "./lcd.js";
export { night } from "./night.js";
export { notices } from "./notices.js";
export { csv, pages } from "./pages.js";
export { problems } from "./problems.js";
export { proving } from "./proving.js";
export { refusals } from "./refusals.js";
export { brokerTroubles, room } from "./room.js";
export { rules } from "./rules.js";
export { caseWords, school } from "./school.js";
export { setup } from "./setup.js";
export { storage } from "./storage.js";
export { actions, buttons, hands, say, terminal } from "./table.js";
export { typed } from "./typed.js";

export const languageName: string = "Norsk";
