import { lstatSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "@audit/contracts";
import { maskSecrets } from "@audit/source";

const LIBRARY = ["library", "requirements", "reports"];

export interface Filing {
  root: string;
  /** One plain folder name. */
  domain: string;
  date: string;
  question: string;
}

/** Copies the master into the target. Resolves to a note of where it went, or of why it did not. */
export async function fileMaster(master: string, filing: Filing): Promise<string> {
  const { root, domain, date, question } = filing;
  try {
    const text = readFileSync(master, "utf8");
    await requireNoSecret(text);
    const folder = makeFolders(root, [...LIBRARY, domain]);
    const words = question.toLowerCase().match(/[a-z\d]+/g) ?? ["swarm", "audit"];
    const slug = words.slice(0, 8).join("-").slice(0, 60);
    return `The master report is filed as ${writeNew(join(folder, `${date}-${slug}`), text)}.`;
  } catch (error) {
    return `The master report was not filed: ${messageOf(error)} It is still at ${master}.`;
  }
}

async function requireNoSecret(markdown: string): Promise<void> {
  // The scan must see what a reader would, not the escapes.
  const lines = markdown.replace(/\\(?=[^\p{L}\p{N}\s])/gu, "").split("\n");
  const masked = (await maskSecrets(lines.join("\n"))).split("\n");
  const position = lines.findIndex((line, at) => line !== masked[at]);
  if (position < 0) return;
  throw new Error(`line ${position + 1} may hold a secret. Check it, and copy the file yourself.`);
}

/** One at a time, since a link in the target could lead anywhere. */
function makeFolders(root: string, names: string[]): string {
  return names.reduce((parent, name) => {
    const folder = join(parent, name);
    const stats = lstatSync(folder, { throwIfNoEntry: false });
    if (!stats) mkdirSync(folder);
    else if (!stats.isDirectory()) throw new Error(`${folder} is a link or a file, not a folder.`);
    return folder;
  }, root);
}

/** Takes the first free name. The same report, filed before a resume, is not filed twice. */
function writeNew(stem: string, text: string): string {
  for (let copy = 1; ; copy++) {
    const path = `${stem}${copy > 1 ? `-${copy}` : ""}.md`;
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats) writeFileSync(path, text, { flag: "wx" });
    if (!stats || (stats.isFile() && readFileSync(path, "utf8") === text)) return path;
  }
}
