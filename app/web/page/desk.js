// The whole page, described from the view.
import { mainMenu } from "./commands.js";
import { comparison } from "./comparison.js";
import { button, choices, field, iconButton, select, slider } from "./controls.js";
import { question, search } from "./dialogs.js";
import { h } from "./dom.js";
import { send, sends } from "./engine.js";
import { menu, menuAt, openMenu } from "./menu.js";
import { paragraph } from "./prose.js";
import { strip } from "./strip.js";
import { surface } from "./surface.js";
import { turnButton, worksheet } from "./worksheet.js";

/** @import { MaybeShape } from "./dom.js" */
/** @import * as Workspace from "../workspace.js" */

const visit = (/** @type {string} */ Lesson) => send("Visit", { Lesson });

/** @type {(label: string, sign: "menu" | "download", open: () => void) => MaybeShape} */
function menuButton(label, sign, open) {
  const onclick = (/** @type {MouseEvent} */ event) => {
    menuAt(event);
    open();
  };
  return (sign === "menu" ? iconButton : button)(label, sign, onclick, { "aria-haspopup": "menu" });
}

/** @param {Workspace.View} view */
function header({ Navigation, Pin, Explanation, Worksheet }) {
  return h(
    "header.top",
    {},
    choices("topics", Navigation.Tabs, visit),
    h(
      "div.tools",
      {},
      iconButton("Find a page", "search", sends("Search")),
      menuButton("Menu", "menu", () => openMenu(mainMenu)),
    ),
    choices("lessons", Navigation.Lessons, visit),
    h(
      "div.actions",
      {},
      turnButton(Worksheet),
      button("Explain", "info", sends("Explain"), { "aria-pressed": !!Explanation }),
      button(Pin.Pinned ? "Unpin" : "Pin", "pin", sends("TogglePin"), { "data-on": Pin.Pinned }),
      Pin.Pinned && iconButton("Name the pin", "rename", sends("AskPinName")),
      menuButton("Export", "download", sends("OpenExportMenu")),
      button("Present", "present", sends("Present")),
    ),
  );
}

/** @param {Workspace.PlaybackView} playback */
function transport(playback) {
  const { Learns, Playing, Text } = playback;
  return h(
    "div.transport",
    {},
    iconButton(Playing ? "Pause" : "Play", Playing ? "pause" : "play", sends("PlayOrPause")),
    iconButton("Next frame", "step", sends("NextFrame")),
    Learns && [
      slider(playback, (Position) => send("Seek", { Position }), { "aria-label": "Replay" }),
      h("span.muted", {}, Text),
      button("New seed", "seed", sends("NewSeed")),
    ],
  );
}

/** @param {Workspace.Spotlight} light */
function spotlight({ At, Radius }) {
  return h("div.spotlight", { style: `left:${100 * At.X}%;top:${100 * At.Y}%;height:${200 * Radius}%` });
}

/**
 * The picture has the words too. They are here again as text, for screen readers.
 * @param {Workspace.View} view
 */
function stage({ Stage, Playback, Navigation, Tasks, Presentation }) {
  const learning = Playback.Learns && Playback.Playing && Playback.Position < 0.9999; // A stimulus may play on.
  const busy = !Stage.Latest || learning || Tasks.Running > 0;
  const subject = [Navigation.Lessons, Navigation.Pages].map((list) => list.Options[list.Chosen].ID).join("/");
  return h(
    "main",
    { "aria-busy": busy, "data-veiled": Stage.Veiled, "data-page": subject },
    h("h1.spoken", {}, Stage.Question),
    h("p.spoken", { id: "answer", "aria-live": busy || Playback.Playing ? "off" : "polite" }, Stage.Answer),
    surface(
      "",
      Stage,
      subject,
      Stage.Badge && h("p.badge", { role: "status" }, Stage.Badge),
      Presentation?.Spotlight && spotlight(Presentation.Spotlight),
    ),
    Stage.SmallPrint.map((line) => h("p.spoken", {}, line)),
    Playback.Plays && !Presentation && transport(Playback),
  );
}

/** @param {Workspace.View} view */
function sidebar({ Navigation, Source, Fields, Extras }) {
  const more = Fields.filter((f) => f.More);
  const sources = Source && select(Source, (id) => send("ChooseSource", { Source: id }), { id: "source" });
  const sound = (/** @type {string} */ Name) =>
    h(
      "div.sound",
      {},
      button(`Play ${Name}`, "sound", sends("PlaySound", { Name })),
      iconButton(`Save ${Name}`, "download", sends("SaveSound", { Name })),
    );
  return h(
    "aside.side",
    { "aria-label": "Controls" },
    choices("pages", Navigation.Pages, (Page) => send("ShowPage", { Page })),
    h(
      "div.fields",
      {},
      sources && h("div.field", {}, h("label", { for: "source" }, "Learn from"), sources),
      Fields.filter((f) => !f.More).map(field),
      Extras.Links.map(({ ID, Label }) => button(Label, "link", () => visit(ID))),
      Extras.Sounds.map(sound),
      h(
        "div.rest",
        {},
        more.length > 0 && h("details", {}, h("summary", {}, "More"), more.map(field)),
        button("Reset all", null, sends("ResetAll")),
      ),
    ),
  );
}

/**
 * A column beside the stage.
 * @param {string} kind its class
 * @param {string} title
 * @param {() => void} close
 * @param {MaybeShape[]} content
 */
function panel(kind, title, close, content) {
  const head = h("header", {}, h("h2", {}, title), iconButton(`Close ${title}`, "close", close));
  return h(`aside.panel.${kind}`, { "aria-label": title }, head, h("div", { key: title, tabindex: 0 }, content));
}

/** @param {Workspace.ExplanationView} view */
function explanation({ Lesson, Title, Paragraphs }) {
  const prose = Paragraphs.map(({ Markdown, Try: Target }) =>
    paragraph(Markdown, Target ? sends("Try", { Lesson, Target }) : undefined),
  );
  return panel("prose", Title, sends("Explain"), prose);
}

/** @param {Workspace.TourEditorView} view */
function steps({ Name, Steps, Chosen }) {
  const rows = Steps.map(({ ID, Title, Image, Problem }, i) =>
    h(
      "button",
      { key: ID, "aria-current": i === Chosen, onclick: sends("ChooseStep", { Step: ID }) },
      h("canvas", { picture: Image }),
      h("span", {}, `${i + 1}. ${Title}`, Problem && h("small.problem", {}, Problem)),
    ),
  );
  const empty = h("p", {}, "Open a tour, or drop one here. Tours are made in the desktop app.");
  return panel("steps", Name, sends("CloseTourEditor"), rows.length > 0 ? rows : [empty]);
}

/** @param {Workspace.TasksView} view */
function tasks({ Title, Fraction }) {
  const bar = h("progress", { value: Fraction, "aria-label": Title });
  return h("div.tasks", {}, h("span", { role: "status" }, Title), bar, button("Cancel", "close", sends("CancelTasks")));
}

/** @param {Workspace.PresentationView} view */
function lectern({ Step, Steps, Section, Fields, Sounds, Blank, Overview }) {
  const controls = [...Fields.map(field), ...Sounds.map((Name) => button(Name, "sound", sends("PlaySound", { Name })))];
  return h(
    "footer.lectern",
    {},
    h("div", {}, controls.length > 0 ? controls : h("span.muted", {}, Section)),
    iconButton("Previous step", "back", sends("Advance", { By: -1 })),
    button(`${Step + 1} / ${Steps}`, null, sends("ToggleOverview"), { title: "All steps", "aria-pressed": Overview }),
    iconButton("Next step", "forward", sends("Advance", { By: 1 })),
    iconButton("Stop presenting", "close", sends("StopPresenting")),
    Blank && h("button.blank", { "aria-label": "Show the slide again", onclick: sends("ToggleBlank") }),
  );
}

/** @param {Workspace.View} view */
export function desk(view) {
  const { Presentation, TourEditor, Worksheet, Explanation, Tasks, Search, Comparison } = view;
  const panels = [
    TourEditor && steps(TourEditor),
    Worksheet && panel("worksheet", "Worksheet", sends("CloseWorksheet"), worksheet(Worksheet)),
    Explanation && explanation(Explanation),
  ];
  const parts = Presentation
    ? [h("div.middle", {}, stage(view)), lectern(Presentation)]
    : [
        header(view),
        h("div.middle", {}, panels, stage(view), sidebar(view)),
        Tasks.Title && tasks(Tasks),
        strip(view.Library),
      ];
  const dialogs = [Comparison && comparison(Comparison), Search && search(Search), ...view.Questions.map(question)];
  return h("div.desk", {}, parts, dialogs, menu());
}
