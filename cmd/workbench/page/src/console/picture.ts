import { button, download, html } from "../dom";
import { notify } from "../notices";

/** A larger picture would keep the page busy for seconds. */
const maxShownBytes = 4 << 20, maxShownImages = 1100;

/** Returns a picture with the buttons that save it. As an image, an SVG document can do nothing but be seen. */
export function pictureView(source: string, asText: string): HTMLElement {
  const file = new Blob([source], { type: "image/svg+xml" });
  const saveSVG = button("Save as SVG", () => download("picture.svg", file));
  if (file.size > maxShownBytes || source.split("<use", maxShownImages + 2).length > maxShownImages + 1) {
    return html("div", { class: "saved-file" }, "This picture has too many parts to show here. ", saveSVG);
  }
  const title = /<title>([^<&]*)<\/title>/.exec(source)?.[1] ?? "Picture";
  const image = html("img", { src: URL.createObjectURL(file), alt: title, class: title.endsWith("diagram") && "diagram" });
  image.onload = image.onerror = () => URL.revokeObjectURL(image.src);
  // A painter's picture as text is only dots.
  const isReadable = !/[\u2800-\u28ff]/.test(asText);
  return html("figure", { class: "picture" },
    image,
    html("figcaption", {}, saveSVG, button("Save as PNG", () => saveAsPNG(image)),
      isReadable && html("details", {}, html("summary", {}, "As text"), html("pre", { tabindex: 0 }, asText))));
}

function saveAsPNG(image: HTMLImageElement): void {
  const longestSide = 4096;
  const scale = Math.min(2, longestSide / Math.max(image.naturalWidth, image.naturalHeight));
  const canvas = html("canvas", { width: Math.ceil(image.naturalWidth * scale), height: Math.ceil(image.naturalHeight * scale) });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((file) => {
    if (file) download("picture.png", file);
    else notify("picture", "The browser could not make a PNG of this picture. Save it as SVG.", { isProblem: true });
  });
}
