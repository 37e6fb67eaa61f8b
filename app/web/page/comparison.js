// An experiment: photos compared, or a parameter swept. Its controls and actions come from the view.
import { button, field } from "./controls.js";
import { dialog } from "./dialogs.js";
import { h } from "./dom.js";
import { sends } from "./engine.js";
import { itemButton } from "./menu.js";
import { surface } from "./surface.js";

/** @import { ComparisonTable, ComparisonView } from "../workspace.js" */

/** @param {ComparisonTable} view */
function table({ Columns, Words, Rows, SortBy, Descending }) {
  const order = Descending ? "descending" : "ascending";
  const heads = Columns.map((title, Column) =>
    h(
      Column < Words ? "th" : "th.number",
      { scope: "col", "aria-sort": Column === SortBy ? order : null },
      button(title, null, sends("SortComparison", { Column })),
    ),
  );
  const rows = Rows.map(({ Photo, Chosen, Cells }) => {
    const cells = Cells.map((text, i) =>
      h(
        i < Words ? "td" : "td.number",
        {},
        i === 0 && Photo ? button(text, null, sends("ChooseRow", { Photo })) : text,
      ),
    );
    return h("tr", { "aria-current": Chosen }, cells);
  });
  return h("div.rows", {}, h("table", {}, h("tr", {}, heads), rows));
}

/** @param {ComparisonView} view */
export function comparison({ Title, Fields, Actions, Table, Plot, Status, Measuring, Progress }) {
  const work = [
    h("progress", { value: Progress, "aria-label": "Measuring" }),
    button(Measuring ? "Stop" : "Continue", null, sends("StopOrContinue")),
  ];
  return dialog(
    "comparison",
    { title: Title, close: sends("CloseComparison") },
    surface("comparison", Plot, ""),
    h("div.fields", {}, Fields.map(field), Actions.map(itemButton)),
    table(Table),
    h("footer", {}, h("p.muted", { role: "status" }, Status), Progress < 1 && work),
  );
}
