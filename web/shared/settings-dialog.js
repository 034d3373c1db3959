import { t } from "./catalogue.js";
import { openDialog } from "./dialog.js";
import { choiceField, switchField } from "./fields.js";
import { tool } from "./icons.js";
import { changeSettings, settings } from "./settings.js";

const PACES = [
  { value: "normal", label: "Normal", hint: "Each move and battle has its moment." },
  { value: "fast", label: "Fast", hint: "Everything at more than twice the speed." },
  { value: "instant", label: "Off", hint: "Results appear at once." },
];

const THEMES = [
  { value: "auto", label: "Automatic" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
];

const NUMBERINGS = [
  {
    value: "auto",
    label: "As boxed",
    hint: "10 is strongest in Junior Duel, and 1 in the others.",
  },
  { value: "1", label: "1 strongest", hint: "The Marshal is 1 and the Scout 9, as in older sets." },
  {
    value: "10",
    label: "10 strongest",
    hint: "The Marshal is 10 and the Scout 2, as in newer sets.",
  },
];

export function settingsTool() {
  return tool("settings", "Settings", openSettings);
}

function openSettings() {
  openDialog("Settings", [
    switchField(
      "Remember for me",
      "Keeps what you have learned of the enemy on the board and in the log. Turn it off to play from memory. With a friend on another device, the invitation decides.",
      settings.memory,
      (memory) => changeSettings({ memory }),
    ),
    switchField(
      "Sound",
      "Drums, bugles and tunes. Each has a caption too.",
      settings.sound,
      (sound) => changeSettings({ sound }),
    ),
    switchField(
      "Reminder",
      "Two tones each minute that a game waits for you.",
      settings.reminder,
      (reminder) => changeSettings({ reminder }),
    ),
    switchField(t.callRanks(), t.callRanksHint(), settings.callsRanks, (callsRanks) =>
      changeSettings({ callsRanks }),
    ),
    switchField(
      t.duelInPictures(),
      t.duelInPicturesHint(),
      settings.duelInPictures,
      (duelInPictures) => changeSettings({ duelInPictures }),
    ),
    choiceField("Animation", PACES, settings.pace, (pace) => changeSettings({ pace })),
    choiceField("Ranks in the board games", NUMBERINGS, settings.numbering, (numbering) =>
      changeSettings({ numbering }),
    ),
    choiceField("Appearance", THEMES, settings.theme, (theme) => changeSettings({ theme })),
  ]);
}
