/** Some local models put their thought in the text, at times without the opening tag. */
export function withoutThought(text: string): string {
  const closing = /^\s*<think(ing)?>/.test(text) ? /<\/think(ing)?>/ : /^<\/think>$/m;
  const end = closing.exec(text);
  return end ? text.slice(end.index + end[0].length).trimStart() : text;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The JSON object in a reply: all of it, its last fenced block, or its outermost braces. */
export function findJsonObject(reply: string): object | undefined {
  const text = withoutThought(reply);
  const fenced = [...text.matchAll(/^```(?:json)?[\t\r ]*\n(.*?)^```/gims)].at(-1)?.[1] ?? "";
  const braced = text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1);
  for (const candidate of [text, fenced, braced]) {
    const value = parseJson(candidate);
    if (typeof value === "object" && value !== null) return value;
  }
  return undefined;
}
