import { digest } from "@audit/contracts/node";
import { readAsset } from "../assets.js";
import { GENERATED_MARK } from "../report-files.js";
import { html, Markup } from "./html.js";

interface Page {
  title: string;
  body: Markup;
  /** Asset names. */
  styles: string[];
  /** Asset names, each after the modules that it imports. */
  modules: string[];
}

/** One self-contained file, whose policy allows its own style and script and no request. */
export function renderPage({ title, body, styles, modules }: Page): string {
  const style = styles.map(readAsset).join("\n");
  const script = modules.map(inlineModule).join("\n");
  const policy = [
    "default-src 'none'",
    `style-src ${hashSource(style)}`,
    `script-src ${script ? hashSource(script) : "'none'"}`,
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return html`<!doctype html>
<!-- ${GENERATED_MARK} -->
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${new Markup(policy.join("; "))}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${new Markup(style)}</style>
</head>
<body>
${body}
${script && html`<script type="module">${new Markup(script)}</script>`}
</body>
</html>
`.source;
}

/** The modules share one scope in the page, so their top-level names must differ. */
function inlineModule(name: string): string {
  return readAsset(name).replace(/^import [^;]+;\n|^export /gm, "");
}

function hashSource(content: string): string {
  return `'sha256-${Buffer.from(digest(content), "hex").toString("base64")}'`;
}
