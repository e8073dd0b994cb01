import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { showToast } from "../connection.js";
import { Button } from "../controls.js";
import { speak } from "../speech.js";
import { phrases } from "../text.js";
import type { DealerParts } from "./parts.js";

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
