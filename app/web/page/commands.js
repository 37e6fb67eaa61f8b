// The main menu and the keys. Shortcuts that belong to the browser are left to it.
import { intent, post, send, view } from "./engine.js";
import { pickFiles, pickFolder } from "./files.js";
import { chooseTheme } from "./kept.js";

/** @import { Item } from "./menu.js" */
/** @import { Envelope } from "../workspace.js" */

const line = { Label: "" };

/** @type {(Label: string, Sends: Envelope) => Item} */
const item = (Label, Sends) => ({ Label, Sends });

/** @type {Item[]} */
export const mainMenu = [
  { Label: "Open…", does: pickFiles },
  { Label: "Open Folder…", does: pickFolder },
  item("Write Report…", intent("WriteReport", { Choose: true })),
  line,
  item("Undo (Ctrl+Z)", intent("Undo")),
  item("Redo (Ctrl+Shift+Z)", intent("Redo")),
  item("New Seed", intent("NewSeed")),
  line,
  {
    Label: "Photos",
    Items: [
      item("Select All My Photos", intent("SelectOwnPhotos")),
      item("Remove from Strip", intent("RemovePhotos")),
      item("Compare Photos…", intent("ComparePhotos")),
    ],
  },
  {
    Label: "View",
    Items: [
      item("Find a Page… (/)", intent("Search")),
      item("Zoom In (Z)", intent("Zoom", { By: 1.5 })),
      item("Zoom Out (X)", intent("Zoom", { By: 1 / 1.5 })),
      item("Enlarge the Next Figure (F)", intent("EnlargeNext")),
      item("Pin or Unpin (P)", intent("TogglePin")),
      item("Name the Pin…", intent("AskPinName")),
      item("Sweep a Parameter…", intent("SweepLesson")),
    ],
  },
  {
    Label: "Tour",
    Items: [
      item("Present", intent("Present")),
      item("Present the Lecture from the Start", intent("PresentLecture")),
      item("Show or Hide the Steps", intent("EditTour")),
      item("Print as Slides", intent("PrintTour")),
      item("Print as a Handout with Notes", intent("PrintTour", { Notes: true })),
      item("Close the Tour", intent("NewTour")),
    ],
  },
  {
    Label: "Homework",
    Items: [
      item("Exercises", intent("OpenExercises")),
      item("Show the Tour as a Worksheet", intent("ShowWorksheet")),
      item("Clear My Answers…", intent("ClearAnswers")),
      item("Read Submissions…", intent("AskForSubmissions")),
    ],
  },
  {
    Label: "Theme",
    Items: [
      { Label: "Follow the System", does: () => chooseTheme(undefined) },
      { Label: "Light", does: () => chooseTheme("light") },
      { Label: "Dark", does: () => chooseTheme("dark") },
    ],
  },
  line,
  { Label: "About Peel", does: () => open("about.html") },
];

/** @type {Record<string, Envelope>} */
const anywhere = {
  z: intent("Zoom", { By: 1.5 }),
  x: intent("Zoom", { By: 1 / 1.5 }),
  f: intent("EnlargeNext"),
  p: intent("TogglePin"),
};

/** @type {(X: number, Y: number) => Envelope} */
const pan = (X, Y) => intent("Pan", { By: { X, Y } });

/** @type {Record<string, Envelope>} */
const onDesk = {
  "ctrl+z": intent("Undo"),
  "ctrl+shift+z": intent("Redo"),
  "ctrl+y": intent("Redo"),
  "ctrl+p": intent("TogglePin"),
  "/": intent("Search"),
  "?": intent("Explain"),
  f1: intent("Explain"),
  pagedown: intent("TurnPage", { By: 1 }),
  pageup: intent("TurnPage", { By: -1 }),
  " ": intent("PlayOrPause"),
};

/** @type {Record<string, Envelope>} */
const whileCloser = { arrowleft: pan(-0.2, 0), arrowright: pan(0.2, 0), arrowup: pan(0, -0.2), arrowdown: pan(0, 0.2) };

/** @returns {Record<string, Envelope>} */
function whilePresenting() {
  const on = intent("Advance", { By: 1 });
  const back = intent("Advance", { By: -1 });
  const digits = [..."0123456789"].map((digit) => [digit, intent("TypeDigit", { Digit: Number(digit) })]);
  return {
    ...Object.fromEntries(digits),
    ...{ pagedown: on, arrowright: on, " ": on, pageup: back, arrowleft: back },
    arrowdown: intent("Advance", { By: 1, Rows: true }),
    arrowup: intent("Advance", { By: -1, Rows: true }),
    backspace: intent("EraseDigit"),
    enter: intent("Confirm"),
    home: intent("JumpTo", { Step: 0 }),
    end: intent("JumpTo", { Step: (view.Presentation?.Steps ?? 1) - 1 }),
    b: intent("ToggleBlank"),
    ".": intent("ToggleBlank"),
    o: intent("ToggleOverview"),
    l: intent("ToggleSpotlight"),
    a: intent("PlayNextSound"),
    r: intent("PlayOrPause"),
    escape: intent("BackOut"),
    ...{ "+": nudge(1), "=": nudge(1), "-": nudge(-1) },
  };
}

/** @param {number} by steps of the presenter's first slider */
function nudge(by) {
  const slider = view.Presentation?.Fields.find((field) => field.Kind === "slider");
  return intent("MoveSlider", slider && { Field: slider.ID, Position: slider.Position + by * slider.KeyStep });
}

/**
 * Reports whether the focused control has a use of its own for a key.
 * @param {KeyboardEvent} event
 */
function belongsToControl({ target, key, ctrlKey, metaKey, defaultPrevented }) {
  if (defaultPrevented || document.querySelector("dialog[open]")) return true;
  if (!(target instanceof Element)) return false;
  if (target.matches("[type=text], textarea")) return !(key === "p" && (ctrlKey || metaKey)); // It pins.
  if (target.matches("select, input") && /^(Arrow|Home|End)/.test(key)) return true;
  return (key === " " || key === "Enter") && target.matches("button, summary, select, [type=checkbox]");
}

/** @param {KeyboardEvent} event */
export function pressKey(event) {
  if (!view.Stage || event.altKey || belongsToControl(event)) return;
  const held = event.ctrlKey || event.metaKey ? `ctrl+${event.shiftKey ? "shift+" : ""}` : "";
  const name = held + event.key.toLowerCase();
  if (name === "escape" && view.Stage.Closer) return send("StepBack");
  const keys = view.Presentation ? whilePresenting() : { ...onDesk, ...(view.Stage.Closer && whileCloser) };
  const envelope = keys[name] ?? anywhere[name];
  if (!envelope) return;
  event.preventDefault();
  post({ kind: "intent", envelope });
}
