import { createServer } from "node:http";
import { readAttachment, wordCount } from "./files.mjs";
import { notes, userOf } from "./store.mjs";

export async function answer(request) {
  const { pathname, searchParams } = new URL(request.url, "http://notes.test");
  const user = userOf(request.headers.authorization);
  if (!user) return [401, "Sign in first."];

  if (pathname === "/attachment") return [200, await readAttachment(searchParams.get("name"))];
  if (pathname === "/words") return [200, wordCount(searchParams.get("name"))];

  const note = notes.get(searchParams.get("id"));
  if (!note) return [404, "No such note."];
  if (request.method === "DELETE") {
    notes.delete(note.id);
    return [204, ""];
  }
  return note.owner === user ? [200, note.text] : [403, "Not yours."];
}

export const server = createServer(async (request, response) => {
  const [status, text] = await answer(request).catch(() => [400, "Bad request."]);
  response.writeHead(status, { "content-type": "text/plain" }).end(text);
});
