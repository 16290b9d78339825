import { readFileSync, realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { fromInterchangePath } from "../coerce.js";
import { LIMITS } from "../validate/limits.js";

const LINE_FEED = 0x0a;

interface Entry {
  location: string;
  isFile: boolean;
  size: number;
  lines?: number;
}

/** A folder as the formats cite it. A link that leads out of it counts as absent. */
export class FileTree {
  readonly #root: string;
  readonly #entries = new Map<string, Entry | undefined>();

  constructor(root: string) {
    this.#root = join(realpathSync.native(root), sep);
  }

  has(path: string): boolean {
    return this.#entry(path) !== undefined;
  }

  hasFile(path: string): boolean {
    return this.#entry(path)?.isFile === true;
  }

  /** Undefined for a file that is absent, unreadable or too large. An empty file has one line. */
  lineCount(path: string): number | undefined {
    const entry = this.#entry(path);
    if (!entry?.isFile || entry.size > LIMITS.bytes) return undefined;
    entry.lines ??= unlessFailing(() => countLines(readFileSync(entry.location)));
    return entry.lines;
  }

  #entry(path: string): Entry | undefined {
    if (!this.#entries.has(path)) {
      this.#entries.set(path, this.#find(path) ?? this.#find(fromInterchangePath(path)));
    }
    return this.#entries.get(path);
  }

  #find(path: string): Entry | undefined {
    return unlessFailing(() => {
      const location = realpathSync.native(join(this.#root, path));
      if (!(location + sep).startsWith(this.#root)) return undefined;
      const stats = statSync(location);
      return { location, isFile: stats.isFile(), size: stats.size };
    });
  }
}

function unlessFailing<Value>(access: () => Value): Value | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}

function countLines(bytes: Buffer): number {
  let lines = 0;
  let start = 0;
  do {
    lines++;
    start = bytes.indexOf(LINE_FEED, start) + 1;
  } while (start > 0 && start < bytes.length);
  return lines;
}
