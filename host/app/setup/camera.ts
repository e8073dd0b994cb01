import { listCameras } from "../../devices/camera/attached.js";
import { PHRASES } from "../../present/i18n/languages.js";
import { isOnPort } from "../../storage/config/kinds.js";
import type { Dialogue } from "../../ui/dialogue.js";
import type { ConfigDraft } from "./config-draft.js";

/** Makes the camera the reader: the one that is plugged in, or else one at an address. */
export async function chooseCameraAsReader(
  { language, askText, say }: Dialogue,
  draft: ConfigDraft,
): Promise<void> {
  const words = PHRASES[language].camera.setup;
  const [attached] = listCameras();
  if (attached) say(words.found(attached));
  draft.set("reader.kind", "camera");
  draft.set(
    "reader.path",
    attached ?? (await askText(words.address, "http://", /^(https?|rtsp):\/\/\S+$/i, words.addressCure)),
  );
}

/** A camera that is plugged in beside a reader can be its witness. */
export async function askAboutWitness(
  { language, confirm, say }: Dialogue,
  draft: ConfigDraft,
): Promise<void> {
  const words = PHRASES[language].camera.setup;
  const [attached] = listCameras();
  const { reader } = draft.config;
  if (attached && isOnPort(reader.kind) && !reader.isCasinoShoe)
    draft.set("camera.source", (await confirm(words.asWitness, true)) ? attached : "");
  if (draft.config.camera) say(words.next);
}
