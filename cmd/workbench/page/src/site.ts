// What the site was built with. internal/site/content.go writes it into the index.

export interface TextFile {
  name: string;
  text: string;
}

export interface Example extends TextFile {
  group: string;
  title: string;
}

/** The files that programs can read besides the user's own. Their contents are in base64. */
export interface Given {
  handout: Record<string, string>;
  starter: string[];
  solutions: Record<string, string>;
}

interface Site {
  release: string;
  wasm: string;
  worker: string;
  title: string;
  sheet: string;
  firstFiles: TextFile[];
  examples: Example[];
  given: Given;
}

export const site = JSON.parse(document.getElementById("content")?.textContent ?? "") as Site;

export const hasSolutions = Object.keys(site.given.solutions).length > 0;
