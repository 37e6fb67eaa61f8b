// The little Markdown that the lessons' prose uses. It makes elements, never HTML from text.
import { h } from "./dom.js";

/** @import { Shape } from "./dom.js" */

/** @param {string} text */
export function inline(text) {
  return text.split(/(\*\*.+?\*\*|\*[^*\s][^*]*\*|`[^`]+`|\[[^\]]+\]\([^)]*\))/).map((piece, i) => {
    if (i % 2 === 0) return piece;
    if (piece.startsWith("**")) return h("strong", {}, piece.slice(2, -2));
    if (piece.startsWith("[")) return h("span.link", {}, piece.slice(1, piece.indexOf("](")));
    return h(piece.startsWith("*") ? "em" : "code", {}, piece.slice(1, -1));
  });
}

/** @type {(line: string, tag: string) => Shape} */
function row(line, tag) {
  const cells = line.split("|").slice(1, -1);
  return h(
    "tr",
    {},
    cells.map((cell) => h(tag, {}, inline(cell.trim()))),
  );
}

/**
 * @param {string} markdown a heading, a table, a paragraph or one item of a list
 * @param {() => void} [onclick] makes it a button
 */
export function paragraph(markdown, onclick) {
  if (markdown.startsWith("## ")) return h("h3", {}, markdown.slice(3));
  if (markdown.startsWith("|")) {
    const [head, , ...rows] = markdown.split("\n");
    return h(
      "table",
      {},
      row(head, "th"),
      rows.map((line) => row(line, "td")),
    );
  }
  const words = inline(markdown.replace(/^- /, ""));
  if (onclick) return h("button.try", { type: "button", onclick }, words);
  return h(markdown.startsWith("- ") ? "p.item" : "p", {}, words);
}
