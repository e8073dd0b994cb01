#include "host.h"

#include <Arduino.h>

#include "buttons.h"
#include "events.h"
#include "frames.h"
#include "lcd.h"
#include "outputs.h"
#include "pins.h"
#include "rc522.h"
#include "sensor.h"
#include "tags.h"
#include "ticker.h"

namespace host {
namespace {
constexpr Ticks SILENCE = ms(2000), REPORT_EVERY = ms(250), REPEAT_EVERY = ms(40);
const char WAITING[] PROGMEM = "Sabot shoe      Waiting for host";

// 0 until a host has set the shoe up.
uint8_t session;
// From the set-up until the host shows that it has heard of it. Events are held back meanwhile.
bool fresh;
// The number of the host's panel that is showing, or 0.
uint8_t shown;
uint8_t soundNumber, lastFlags;
uint8_t note[NOTE_ROWS * NOTE_COLUMNS];
bool reportDue, eventSent, expectsBeat;
Ticks heardAt, reportedAt;

// A stale DRAW is worse than none.
void goDark() {
  outputs::light(0);
  lcd::showNote(note);
  shown = 0;
  expectsBeat = false;
}

void setUp(const Setup &setup) {
  reportDue = true;
  if (setup.session == session) return;
  session = setup.session;
  fresh = true;
  shown = soundNumber = 0;
  eventSent = false;
  // A new host cannot know which of these the last one had taken.
  events::clear();
  // Every pin is let go before any is taken, since two parts may have changed places.
  tags::enable(false);
  outputs::release();
  buttons::use(setup.buttonPins, setup.longPresses);
  sensor::use(setup.sensorPin, setup.sensorActiveHigh);
  outputs::use(setup.outputPins);
  tags::enable(setup.readsTags);
  lcd::use(setup.lcdAddress, setup.columns, setup.rows, setup.glyphs);
  memcpy(note, setup.note, sizeof note);
  heardAt = ticker::now;
  expectsBeat = true;
}

bool takeBeat(const Beat &beat) {
  if (session == 0 || beat.session != session) {
    reportDue = true;
    return false;
  }
  fresh = false;
  heardAt = ticker::now;
  if (eventSent && beat.nextEvent == static_cast<uint8_t>(events::oldestNumber() + 1)) {
    events::dropOldest();
    eventSent = false;
  }
  return true;
}

void takePanel(const Panel &panel, const uint8_t *cells, uint8_t count) {
  if (!takeBeat(panel.beat)) return;
  outputs::light(panel.lamps);
  if (panel.soundNumber != soundNumber) outputs::play(panel.sound);
  soundNumber = panel.soundNumber;
  lcd::show(cells, count);
  shown = panel.number;
  expectsBeat = !(panel.lamps & FAREWELL);
  reportDue = true;
}

uint8_t currentFlags() {
  uint8_t flags = 0;
  if (fresh) flags |= FRESH;
  if (rc522::missing()) flags |= NO_READER;
  if (lcd::missing()) flags |= NO_LCD;
  if (sensor::wire() == sensor::Wire::Driven) flags |= SENSING;
  if (sensor::wire() == sensor::Wire::Loose) flags |= SENSOR_LOOSE;
  return flags;
}

void report(uint8_t flags, bool withEvent) {
  uint8_t *draft = frames::draft();
  if (!draft) return;
  const Report head = {
      REPORT, PROTOCOL, {VERSION[0], VERSION[1], VERSION[2]}, session, flags, shown, events::oldestNumber()};
  memcpy(draft, &head, sizeof head);
  frames::send(sizeof head + (withEvent ? events::copyOldest(draft + sizeof head) : 0));
  eventSent = withEvent;
  reportDue = false;
  lastFlags = flags;
  reportedAt = ticker::now;
}
}

void begin() {
  frames::begin();
  lcd::use(DEFAULT_LCD_ADDRESS, 20, 4, nullptr);
  memcpy_P(note, WAITING, sizeof note);
  goDark();
  reportDue = true;
}

void listen() {
  while (const uint8_t length = frames::receive()) {
    const uint8_t *message = frames::received();
    if (message[0] == HELLO) {
      reportDue = true;
    } else if (message[0] == SETUP && length == sizeof(Setup)) {
      setUp(*reinterpret_cast<const Setup *>(message));
    } else if (message[0] == BEAT && length == sizeof(Beat)) {
      takeBeat(*reinterpret_cast<const Beat *>(message));
    } else if (message[0] == PANEL && length >= sizeof(Panel)) {
      takePanel(*reinterpret_cast<const Panel *>(message), message + sizeof(Panel), length - sizeof(Panel));
    }
  }
}

void step() {
  if (expectsBeat && ticker::since(heardAt) >= SILENCE) goDark();
  frames::pump();
  const uint8_t flags = currentFlags();
  const bool withEvent = session != 0 && !fresh && events::waiting();
  const bool isNews = reportDue || flags != lastFlags || (withEvent && !eventSent);
  if (isNews || ticker::since(reportedAt) >= (withEvent ? REPEAT_EVERY : REPORT_EVERY)) report(flags, withEvent);
}
}
