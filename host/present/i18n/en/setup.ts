/** Set-up, in the terminal and on its page. */
export const setup = {
  lookingAt: (ports: string) => `Looking at ${ports}`,
  found: (device: string, port: string) => `Found ${device} on ${port}`,
  devices: {
    line: "a barcode scanner or another text reader",
    hid: "a reader that acts as a keyboard",
    pn532: "a PN532 tag reader",
    em4100: "a 125 kHz tag reader",
    "angel-eye": "an Angel Eye shoe",
    shoe: "Sabot's own shoe",
    firmata: "a Firmata panel",
  },
  noPort: "No reader is plugged in.",
  passCard: "Pass a card with a label or a tag over the reader, once a second, until Sabot finds the reader.",
  listenAgain: "Nothing was read. Listen again?",
  passMore: "Pass three cards, one at a time, so that Sabot sees what the reader sends.",
  haveAce:
    "The scanner's keyboard layout is not known yet. Put the other cards down. Do you have an ace in hand?",
  passAce: "Pass the ace.",
  layoutIs: (layout: string) => `The scanner's keyboard layout is read as "${layout}".`,
  layoutUnknown: 'Aces and queens cannot be read until reader.layout is set to "us", "de" or "fr".',
  noReader: "No reader was found. Where do the cards come from?",
  sources: {
    virtual: "A virtual shoe",
    none: "The dealer's page",
    keyboard: "The keyboard",
    camera: "A camera over the felt",
  },

  keepPanel: "The panel was not found. Will you plug it in again?",
  onHeader: "Is a panel wired to the Pi's header?",
  whichLcd: "Which LCD does the panel have?",
  noLcd: "None",
  tryPanel: "Try the lamps and buttons?",
  tryAnyway: "Try its parts anyway?",
  seesLcd: "Does the LCD say Sabot?",
  lcdCure: (address: string) =>
    `Turn its contrast screw, and check its wires. Check that its address is ${address} (panel.lcd_address).`,
  lamps: {
    player_draw: "PLAYER DRAW",
    player_stand: "PLAYER STAND",
    banker_draw: "BANKER DRAW",
    banker_stand: "BANKER STAND",
    alert: "ALERT",
  },
  seesLamp: (lamp: string) => `Is the ${lamp} lamp lit, and no other?`,
  lampCure: (lamp: string, pin: string) =>
    `Check that ${lamp} is on ${pin}, with its long leg towards that pin.`,
  heardBuzzer: "Did it beep twice?",
  buzzerCure: (pin: string) => `Check that the buzzer is an active one, and on ${pin}.`,
  press: (button: string) => `Press ${button}`,
  otherPress: (button: string) => `That was ${button}.`,
  noPress: "No button was pressed.",
  buttonCure: (button: string, pin: string) => `Check that ${button} is between ${pin} and ground.`,
  panelTried: "The test of the panel is finished.",

  sensor: {
    hasOne: "Does the shoe have a card sensor?",
    sources: { none: "No", pin: "Yes, wired to a pin", reader: "Yes, and the reader sends SENSED" },
    isUncovered: "Take any card off the sensor. Is it uncovered?",
    coverIt: "Now cover the sensor with a card.",
    works: { low: "The sensor works, and is active low.", high: "The sensor works, and is active high." },
    noChange: (pin: string) =>
      `${pin} did not change. Check that the sensor's DO is wired to it, and turn the small screw on the sensor.`,
    tryAgain: "Try the sensor again?",
    doWithout: "Deal without the sensor for now?",
  },

  count:
    "A reader can miss a card without knowing it. So after each coup, Sabot asks how many cards lie on the felt. Answer with one button, one tap or a printed count card. A card sensor does away with the count.",
  noCount:
    "The sensor checks each coup. Sabot asks you to count the cards only if it and the reader disagree.",
  decks: "How many decks are in the shoe?",
  shuffling: "When do you shuffle?",
  shuffles: {
    announced: "When the table says so. If I shuffle earlier, I press NEW.",
    "any-time": "Between any two coups, without telling the table",
  },
  decksCure: "Give a number from 1 to 12.",
  language: "Which language does the table speak?",
  network: "May phones and a TV on your network open the pages?",
  pin: "Which PIN should the dealer have?",
  pinCure: "Give 4 to 8 digits.",

  page: {
    needed: "This table is not set up yet.",
    running: "Set-up is under way, so no cards are read.",
    open: "Open set-up",
    intro:
      "Plug in your camera, reader or panel of lamps, if you have any. Sabot then finds them. With none, you tap the cards.",
    begin: "Begin",
    redo: "Set up again",
    redoHint:
      "Set up again to add a camera, a reader or a panel. The table reads no cards meanwhile. An unfinished coup is kept, but a lesson or an enrolment ends.",
    working: "One moment…",
    yes: "Yes",
    no: "No",
    next: "Next",
    choose: "Tap one of the answers.",
    again: "Look again",
    keep: "The same reader as before",
    cancel: "Cancel set-up",
    stopping: "Stopping…",
    saved: "The settings are saved, and the table is running.",
    unchanged: "Set-up has ended, and nothing was changed.",
    cards: "Your cards",
    labelsTitle: "Barcode labels",
    labels:
      "A barcode scanner reads labels. Print them at actual size, and stick one on each card. They need no enrolling.",
    labelsOn: { a4: "Labels on A4", letter: "Labels on Letter" },
    enrol:
      "If your cards have tags, or came with barcodes, Sabot must learn them once. This is called enrolling. Sort a deck, and tap the button that shows the first card of each suit in your order. Then pass each card when Sabot names it.",
    deal: "Go to the dealer's page",
  },
};
