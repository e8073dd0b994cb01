import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../controls.js";
import { canSpeak, speak } from "../speech.js";
import { schoolText } from "../text.js";

/** Shows the words of each call, and says them unless the trainee switches the voice off. */
export function ModelVoice({ words, turn }: { words: string | null; turn: number }): JSX.Element {
  const [isOn, setOn] = useState(canSpeak);
  useEffect(() => {
    if (isOn && words) speak(words);
  }, [turn, isOn]);
  return (
    <div class="model-call">
      <q>{words}</q>
      <Button pressed={isOn} onTap={() => setOn(!isOn)}>
        {schoolText.voice}
      </Button>
    </div>
  );
}
