import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import type { ToolDefinition } from "@audit/contracts";
import type { McpHttpHandler } from "@modelcontextprotocol/server";

/** The name under which clients know the server. */
export const SERVER_NAME = "audit";

export interface ToolReply {
  text: string;
  isError?: boolean;
  /** Asks the client to send the model nothing more. Only Claude Code obeys. */
  endsTurn?: boolean;
}

export interface ToolServer {
  url: string;
  /** The bearer token. Other users of the machine can reach the port, so it is never in argv. */
  secret: string;
  close(): void;
}

type CallTool = (name: string, input: unknown) => Promise<ToolReply>;

async function mcpHandler(tools: readonly ToolDefinition[], call: CallTool) {
  const { createMcpHandler, Server } = await import("@modelcontextprotocol/server");
  const listed = tools.map(({ name, description, inputSchema: { $schema: _, ...schema } }) => ({
    name,
    description,
    inputSchema: { ...schema, type: "object" as const },
    annotations: { readOnlyHint: true },
  }));
  return createMcpHandler(() => {
    const identity = { name: SERVER_NAME, version: "1" };
    const server = new Server(identity, { capabilities: { tools: {} } });
    server.setRequestHandler("tools/list", () => ({ tools: listed }));
    server.setRequestHandler("tools/call", async ({ params }) => {
      const { text, isError, endsTurn } = await call(params.name, params.arguments ?? {});
      const _meta = endsTurn ? { "claude/endTurn": true } : undefined;
      return { content: [{ type: "text", text }], isError, _meta };
    });
    return server;
  });
}

async function relay(handler: McpHttpHandler, request: IncomingMessage, response: ServerResponse) {
  const headers = request.headers as Record<string, string>;
  const body = await text(request);
  const reply = await handler.fetch(
    new Request("http://127.0.0.1/mcp", { method: "POST", headers, body }),
  );
  response.writeHead(reply.status, Object.fromEntries(reply.headers)).end(await reply.text());
}

/** Serves one job's tools over MCP, on loopback, from this process. */
export async function serveTools(
  tools: readonly ToolDefinition[],
  call: CallTool,
): Promise<ToolServer> {
  const handler = await mcpHandler(tools, call);
  const secret = randomBytes(32).toString("hex");
  const expected = Buffer.from(`Bearer ${secret}`);
  const server = createServer((request, response) => {
    const given = Buffer.from(request.headers.authorization ?? "");
    if (given.length !== expected.length || !timingSafeEqual(given, expected)) {
      response.writeHead(403).end();
    } else if (request.method !== "POST") response.writeHead(405).end();
    else relay(handler, request, response).catch(() => response.destroy());
  });
  // An idle connection closed just as the client reuses it would fail a tool call.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`,
    secret,
    close: () => server.close().closeAllConnections(),
  };
}
