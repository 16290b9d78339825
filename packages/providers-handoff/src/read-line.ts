import type { Socket } from "node:net";

/** Holds the largest answer however it is escaped. A caller is unknown until its line ends. */
const MAX_LINE_LENGTH = 64 * 1024 ** 2;

/** The first line from a socket, or undefined if it closes before the line ends. */
export function readLine(socket: Socket): Promise<string | undefined> {
  return new Promise((resolve, reject) => {
    let received = "";
    socket.setEncoding("utf8");
    socket.on("data", (chunk: string) => {
      received += chunk;
      if (received.length > MAX_LINE_LENGTH) socket.destroy(new Error("its message is too long"));
      else if (chunk.endsWith("\n")) resolve(received);
    });
    socket.on("error", reject);
    socket.on("close", () => resolve(undefined));
  });
}
