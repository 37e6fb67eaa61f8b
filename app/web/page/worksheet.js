// The panel in which a student answers, and an instructor reads the answers.
import { button, iconButton, select } from "./controls.js";
import { controlOf, h, refresh } from "./dom.js";
import { send, sends } from "./engine.js";

/** @import { List, WorksheetView } from "../workspace.js" */

/**
 * A list between buttons for its neighbours.
 * @param {"Question" | "Submission"} kind
 * @param {List} list
 */
function pager(kind, list) {
  const show = (/** @type {string} */ id) => send(`Show${kind}`, { Index: list.Options.findIndex((o) => o.ID === id) });
  const name = kind.toLowerCase();
  const last = list.Chosen === list.Options.length - 1;
  return h(
    "div.pager",
    {},
    iconButton(`Previous ${name}`, "back", sends(`Turn${kind}`, { By: -1 }), { disabled: list.Chosen === 0 }),
    select(list, show, { "aria-label": kind }),
    iconButton(`Next ${name}`, "forward", sends(`Turn${kind}`, { By: 1 }), { disabled: last }),
  );
}

/** @param {WorksheetView} view */
export function worksheet({ Student, Steps, Step, Ask, Answer, Hidden, CanReveal, Status, Away, CanReset, Marking }) {
  const about = [pager("Question", Steps), Ask && h("p.ask", { id: "ask" }, Ask)];
  const status = h("small", { role: "status" }, Status);
  if (Marking) {
    const save = button("Save All Answers", "download", sends("SaveAnswers"), { class: "suggested" });
    return [pager("Submission", Marking.Students), ...about, h("p.submitted", {}, Marking.Words), status, save];
  }
  const answer = h("textarea", {
    key: Step,
    value: Answer,
    placeholder: "Your answer",
    "aria-label": "Your answer",
    "aria-describedby": "ask",
    oninput: (event) => send("WriteAnswer", { Step, Text: controlOf(event).value }),
  });
  const name = h("input", {
    type: "text",
    value: Student,
    placeholder: "Your name",
    "aria-label": "Your name",
    autocomplete: "name",
    oninput: (event) => send("WriteName", { Text: controlOf(event).value }),
  });
  return [
    ...about,
    Ask && answer,
    Hidden && button("Show Peel's Answer", "info", sends("RevealAnswer", { Step }), { disabled: !CanReveal }),
    status,
    Away && button("Back to the Question", "back", sends("TurnQuestion")),
    h(
      "footer",
      {},
      name,
      h(
        "div",
        {},
        button("Reset View", "seed", sends("ResetQuestion", { Step }), { disabled: !CanReset }),
        button("Hand In…", null, sends("HandIn"), { class: "suggested" }),
      ),
    ),
  ];
}

/** A phone has room for the question or for the figures, so they take turns. */
let folded = false;

/** @param {WorksheetView | null} view */
export function turnButton(view) {
  folded &&= !!view;
  const onclick = () => {
    folded = !folded;
    refresh();
  };
  return view && h("button.turn", { "data-folded": folded, onclick }, folded ? "Question" : "Figures");
}
