// The strip of photos, with the controls beside it.
import { iconButton, scrollTo } from "./controls.js";
import { controlOf, h } from "./dom.js";
import { send } from "./engine.js";
import { pickFiles, takePhoto } from "./files.js";
import { menuAt } from "./menu.js";

/** @import { Shape } from "./dom.js" */
/** @import { LibraryView, Thumbnail } from "../workspace.js" */

/** @type {(event: MouseEvent) => string} */
function how(event) {
  if (event.shiftKey) return "range";
  return event.ctrlKey || event.metaKey ? "toggle" : "";
}

/**
 * @param {KeyboardEvent} event
 * @param {string} Photo
 */
function pressKey(event, Photo) {
  const { previousElementSibling, nextElementSibling } = controlOf(event);
  const neighbour = { ArrowLeft: previousElementSibling, ArrowRight: nextElementSibling }[event.key];
  if (neighbour instanceof HTMLElement) neighbour.focus();
  else if (event.key === "Delete") send("RemovePhotos", { Photo });
  else if (event.key === " ") send("PickPhoto", { Photo, How: "toggle" });
  else return;
  event.preventDefault();
}

/**
 * Tab stops at one thumbnail of a row, and the arrows reach the rest.
 * @param {Thumbnail[]} row
 */
function thumbnails(row) {
  const stop = row.find((photo) => photo.Selected) ?? row[0];
  return row.map((photo) =>
    h(
      "button.thumbnail",
      {
        key: photo.ID,
        "data-photo": photo.ID,
        title: [photo.Name, photo.Group].filter(Boolean).join(", in "),
        "aria-label": photo.Name,
        "aria-pressed": photo.Selected,
        tabindex: photo === stop ? 0 : -1,
        mounted: (button) => photo.Selected && scrollTo(button),
        onclick: (event) => send("PickPhoto", { Photo: photo.ID, How: how(event) }),
        onkeydown: (event) => pressKey(event, photo.ID),
        oncontextmenu(event) {
          menuAt(event);
          send("OpenPhotoMenu", { Photo: photo.ID });
        },
      },
      h("canvas", { picture: photo.Image }),
      h("span", {}, photo.Caption),
    ),
  );
}

/** @type {WeakMap<LibraryView, Shape>} There may be thousands of photos, so a strip is described once. */
const described = new WeakMap();

/** @param {LibraryView} library */
export function strip(library) {
  const onwheel = (/** @type {WheelEvent} */ event) => controlOf(event).scrollBy(event.deltaY, 0);
  const shape =
    described.get(library) ??
    h(
      "section.strip",
      { "aria-label": "Photos" },
      iconButton("Open photos, a sound or a tour", "folder", pickFiles),
      iconButton("Take a photo", "camera", takePhoto, { id: "camera" }),
      h("div.photos", { onwheel }, thumbnails(library.Photos)),
      h("div.controls", { role: "group", "aria-label": "Control images" }, thumbnails(library.Controls)),
    );
  described.set(library, shape);
  return shape;
}
