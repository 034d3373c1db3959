import { onSettingsChange, settings } from "./settings.js";

onSettingsChange(() => settings.sound || silence());
// A browser may list no voices until a moment after it is first asked.
globalThis.speechSynthesis?.getVoices();

export function silence() {
  globalThis.speechSynthesis?.cancel();
}

/**
 * Says something aloud in place of whatever was being said, if this device has an English voice of
 * its own. Other voices would send the words over the internet.
 * @param {string} words
 */
export function speak(words) {
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  const usable = voices.filter((voice) => voice.localService && voice.lang.startsWith("en"));
  const voice = usable.find((voice) => voice.default) ?? usable[0];
  if (!voice || !settings.sound) return;
  silence();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { voice }));
}
