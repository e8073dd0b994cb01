import { showToast } from "../controls/toast.js";
import { language, phrases } from "../text.js";

/** Browsers call Norwegian `nb` or `no`. */
const VOICE_LANGUAGES = language === "nb" ? ["nb", "no"] : [language];

/** Other voices need the internet, which a table often lacks. */
function localVoice(): SpeechSynthesisVoice | undefined {
  return speechSynthesis
    .getVoices()
    .find(({ lang, localService }) => localService && VOICE_LANGUAGES.includes(lang.slice(0, 2)));
}

export function canSpeak(): boolean {
  return "speechSynthesis" in window && localVoice() !== undefined;
}

/** Cuts off what is being said. No words leave it silent. */
export function speak(words: string): void {
  speechSynthesis.cancel();
  if (!words) return;
  const utterance = new SpeechSynthesisUtterance(words);
  const voice = localVoice();
  utterance.lang = voice?.lang ?? language;
  if (voice) utterance.voice = voice;
  utterance.onerror = ({ error }) => {
    if (error !== "interrupted" && error !== "canceled") showToast(phrases.proving.voice.notInBrowser);
  };
  speechSynthesis.speak(utterance);
}
