import type { Socket } from "node:net";

/** The first line from a socket, or undefined if it closes before the line ends. */
export function readLine(socket: Socket): Promise<string | undefined> {
  return new Promise((resolve, reject) => {
    let received = "";
    socket.setEncoding("utf8");
    socket.on("data", (chunk: string) => {
      received += chunk;
      if (chunk.endsWith("\n")) resolve(received);
    });
    socket.on("error", reject);
    socket.on("close", () => resolve(undefined));
  });
}
