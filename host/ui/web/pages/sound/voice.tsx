import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { SOUNDS, type Sound } from "../../../../present/sound/sounds.js";
import type { Parts } from "../../views.js";
import { Button } from "../controls/button.js";
import { showToast } from "../controls/toast.js";
import { phrases, screenText } from "../text.js";
import { speak } from "./speech.js";

const PITCHES: Readonly<Record<Sound, number>> = { click: 1800, result: 1050, alert: 440 };
const VOLUME = 0.25;

interface RoomSound {
  readonly speaks: boolean;
  readonly beeps: boolean;
  switchVoice(): void;
  switchBeeps(): void;
}

/** Speaks and sounds what the table does. Both start switched off, because a browser plays sound only after a tap. */
export function useRoomSound({ speech, sound }: Parts["heard"]): RoomSound {
  const [speaks, setSpeaks] = useState(false);
  const [audio, setAudio] = useState<AudioContext>();
  // Only what is new is played. An old call would name a card that is no longer in hand.
  useEffect(() => {
    if (speaks && speech) speak(speech.words);
  }, [speech?.id]);
  useEffect(() => {
    if (audio && sound) beep(audio, sound.name);
  }, [sound?.id]);
  return {
    speaks,
    beeps: audio !== undefined,
    switchVoice: () => {
      if (!("speechSynthesis" in window)) return showToast(phrases.proving.voice.notInBrowser);
      // Safari needs the first utterance to come from the tap itself.
      if (speaks) speechSynthesis.cancel();
      else speak(phrases.proving.aloud.on);
      setSpeaks(!speaks);
    },
    switchBeeps: () => {
      void audio?.close();
      const started = audio ? undefined : new AudioContext();
      if (started) beep(started, "result");
      setAudio(started);
    },
  };
}

export function SoundSwitches({ speaks, beeps, switchVoice, switchBeeps }: RoomSound): JSX.Element {
  return (
    <>
      <Button pressed={speaks} onTap={switchVoice}>
        {phrases.proving.page.speak}
      </Button>
      <Button pressed={beeps} onTap={switchBeeps}>
        {screenText.sounds}
      </Button>
    </>
  );
}

/** Plays the same pattern as the panel's buzzer. */
function beep(audio: AudioContext, sound: Sound): void {
  // A phone suspends the sound while its screen is off.
  void audio.resume();
  const tone = audio.createOscillator();
  const volume = audio.createGain();
  tone.type = "triangle";
  tone.frequency.value = PITCHES[sound];
  tone.connect(volume).connect(audio.destination);
  let time = audio.currentTime;
  for (const [index, ms] of SOUNDS[sound].entries()) {
    volume.gain.setValueAtTime(index % 2 === 0 ? VOLUME : 0, time);
    time += ms / 1000;
  }
  tone.start();
  tone.stop(time);
}
