import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { showToast } from "../connection.js";
import { Button } from "../controls.js";
import { language, phrases } from "../text.js";
import type { DealerParts } from "./parts.js";

/** Browsers call Norwegian `nb` or `no`. */
const VOICE_LANGUAGES = language === "nb" ? ["nb", "no"] : [language];

/** Speaks what the table says. It starts switched off, because a browser speaks only after a tap. */
export function VoiceSwitch({ dealer: { speech } }: Pick<DealerParts, "dealer">): JSX.Element {
  const [isOn, setOn] = useState(false);
  // Only a new utterance is spoken. An old one would name a card that is no longer in hand.
  useEffect(() => {
    if (isOn && speech) speak(speech.words);
  }, [speech?.id]);

  const toggle = (): void => {
    if (!("speechSynthesis" in window)) {
      showToast(phrases.proving.voice.notInBrowser);
      return;
    }
    // Safari needs the first utterance to come from the tap itself.
    if (isOn) speechSynthesis.cancel();
    else speak(phrases.proving.aloud.on);
    setOn(!isOn);
  };
  return (
    <Button pressed={isOn} onTap={toggle}>
      {phrases.proving.page.speak}
    </Button>
  );
}

function speak(words: string): void {
  const utterance = new SpeechSynthesisUtterance(words);
  // Other voices need the internet, which a table often lacks.
  const voice = speechSynthesis
    .getVoices()
    .find(({ lang, localService }) => localService && VOICE_LANGUAGES.includes(lang.slice(0, 2)));
  utterance.lang = voice?.lang ?? language;
  if (voice) utterance.voice = voice;
  utterance.onerror = ({ error }) => {
    if (error !== "interrupted" && error !== "canceled") showToast(phrases.proving.voice.notInBrowser);
  };
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}
