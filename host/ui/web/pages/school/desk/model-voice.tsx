import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { classesOf } from "../../classes.js";
import { Button } from "../../controls/button.js";
import { canSpeak, speak } from "../../sound/speech.js";
import { schoolText } from "../../text.js";
import styles from "./model-voice.module.css";

const css = classesOf(styles);

/** Shows the words of each call, and says them unless the trainee switches the voice off. */
export function ModelVoice({ words, turn }: { words: string | null; turn: number }): JSX.Element {
  const [choice, setChoice] = useState<boolean>();
  // Asked each time, because a browser finds its voices only after the first time that it is asked.
  const isOn = choice ?? canSpeak();
  useEffect(() => {
    if (isOn && words) speak(words);
  }, [turn, isOn]);
  return (
    <div class={css("model-call")}>
      <q>{words}</q>
      <Button pressed={isOn} onTap={() => setChoice(!isOn)}>
        {schoolText.voice}
      </Button>
    </div>
  );
}
