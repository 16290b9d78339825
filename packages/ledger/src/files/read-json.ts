import { isUtf8 } from "node:buffer";
import { lstatSync, readFileSync, statSync } from "node:fs";
import { messageOf, terminalText } from "@audit/contracts";
import {
  LIMITS,
  TOO_DEEP,
  TOO_MANY_VALUES,
  tooMany,
  UPSTREAM_LIMITS,
  upstreamNote,
} from "../validate/limits.js";
import type { Problem, ProblemCode } from "../validate/problems.js";

export interface Position {
  /** Both count from 1. */
  line: number;
  column: number;
}

export interface JsonDocument {
  text: string;
  value: unknown;
  notes: string[];
}

export type Reading = JsonDocument | { problem: Problem & Partial<Position> };

const TOO_LARGE = `is larger than ${LIMITS.bytes / 1024 ** 2} MiB: split it`;

function failure(code: ProblemCode, message: string, position?: Position): Reading {
  return { problem: { pointer: "", code, message, ...position } };
}

/** The user named only the folder, so a link in it could lead anywhere and is not followed. */
export function readRunJson(path: string): Promise<Reading> {
  return readJsonFile(path, lstatSync);
}

export async function readJsonFile(path: string, stat = statSync): Promise<Reading> {
  let bytes: Buffer;
  try {
    const stats = stat(path, { throwIfNoEntry: false });
    if (!stats) return failure("unreadable", "does not exist: check the path");
    if (stats.isSymbolicLink()) {
      return failure("unreadable", "is a link: put the file itself in the run's folder");
    }
    // Opening a pipe or a device could wait for ever.
    if (!stats.isFile()) {
      return failure("unreadable", 'is not a regular file: save it, or pipe it in and name it "-"');
    }
    if (stats.size > LIMITS.bytes) return failure("limit", TOO_LARGE);
    // Files in /proc claim to be empty, and some have no end.
    bytes = stats.size === 0 ? Buffer.alloc(0) : readFileSync(path);
  } catch (error) {
    return failure("unreadable", `cannot be read: ${terminalText(messageOf(error))}`);
  }
  return parseJson(bytes);
}

export async function readJsonStream(stream: AsyncIterable<Uint8Array | string>): Promise<Reading> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    const bytes = Buffer.from(chunk);
    size += bytes.length;
    if (size > LIMITS.bytes) return failure("limit", TOO_LARGE);
    chunks.push(bytes);
  }
  return parseJson(Buffer.concat(chunks));
}

async function parseJson(bytes: Buffer): Promise<Reading> {
  // JSON starts with an ASCII character, of which UTF-16 makes one byte zero.
  if (!isUtf8(bytes) || bytes.subarray(0, 2).includes(0)) {
    const found = bytes.subarray(0, 4).includes(0) ? "looks like UTF-16" : "is not valid UTF-8";
    return failure("encoding", `${found}: save it as UTF-8`);
  }
  const notes: string[] = [];
  if (bytes.length > UPSTREAM_LIMITS.bytes) {
    const excess = findExcess(bytes);
    if (excess) return failure("limit", excess);
    notes.push(upstreamNote("a file larger than 5 MiB"));
  }
  const hasMark = bytes.toString("hex", 0, 3) === "efbbbf";
  if (hasMark) notes.push(upstreamNote("a file that starts with a byte-order mark"));
  const text = bytes.toString("utf8", hasMark ? 3 : 0);
  if (text.trim() === "")
    return failure("empty-file", "is empty: write [] if there is nothing to list");
  try {
    return { text, value: JSON.parse(text), notes };
  } catch {
    const { explainSyntax } = await import("./json-text.js");
    const { code, message, position } = explainSyntax(text);
    return failure(code, message, position);
  }
}

const [QUOTE, BACKSLASH, COMMA, OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] =
  Buffer.from('"\\,[]{}');

/** Refuses, before it is parsed, a large file whose values could exhaust the memory. */
function findExcess(bytes: Buffer): string | undefined {
  let depth = 0;
  let entries = 1;
  let values = 1;
  for (let index = 0; index < bytes.length; index++) {
    const byte = bytes[index];
    if (byte === QUOTE) {
      while (++index < bytes.length && bytes[index] !== QUOTE)
        if (bytes[index] === BACKSLASH) index++;
    } else if (byte === OPEN_ARRAY || byte === OPEN_OBJECT) {
      if (++depth > LIMITS.depth) return TOO_DEEP;
      if (bytes[index + 1] !== CLOSE_ARRAY && bytes[index + 1] !== CLOSE_OBJECT) values++;
    } else if (byte === CLOSE_ARRAY || byte === CLOSE_OBJECT) {
      depth--;
    } else if (byte === COMMA) {
      if (depth === 1 && ++entries > LIMITS.entries) return tooMany(LIMITS.entries, "items");
      if (++values > LIMITS.values) return TOO_MANY_VALUES;
    }
  }
  return undefined;
}
