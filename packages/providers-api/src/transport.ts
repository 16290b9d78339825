import { type IncomingMessage, request as plainRequest } from "node:http";
import { request as secureRequest } from "node:https";
import { text } from "node:stream/consumers";
import { finished } from "node:stream/promises";
import { createParser } from "eventsource-parser";
import { getProxyForUrl } from "proxy-from-env";
import { parseJson } from "./answer-text.js";
import type { Delta, Vendor } from "./vendors/vendor.js";

const KEEP_ALIVES = ["ping", "keepalive"];
const MAX_RESPONSE_MIB = 128;

/** Only TLS goes through a proxy, which then sees neither the key nor the source. */
async function proxyAgent(url: string) {
  const proxy = url.startsWith("https:") && getProxyForUrl(url);
  return proxy ? new (await import("https-proxy-agent")).HttpsProxyAgent(proxy) : undefined;
}

/** Unlike `fetch`, it follows no redirect with the key, and leaves deadlines to the host. */
async function post(url: string, { headers, body, signal }: RequestInit): Promise<IncomingMessage> {
  const request = url.startsWith("https:") ? secureRequest : plainRequest;
  const options = {
    method: "POST",
    headers: headers as Record<string, string>,
    signal: signal ?? undefined,
    agent: await proxyAgent(url),
  };
  return new Promise((resolve, reject) => {
    request(url, options, resolve).on("error", reject).end(body);
  });
}

/**
 * Reads a whole event stream, joining each run of text deltas into one event. The SDK spends far
 * more on an event than this does, and nothing here needs the text before it is complete.
 */
async function foldEvents(response: IncomingMessage, vendor: Vendor, onOutput: () => void) {
  const events: string[] = [];
  let run: { event: object; delta: Delta; text: string } | undefined;
  const endRun = () => {
    if (!run) return;
    run.delta.replace(run.text);
    events.push(JSON.stringify(run.event));
    run = undefined;
  };
  const parser = createParser({
    onEvent({ event: name = "", data }) {
      if (KEEP_ALIVES.includes(name)) return;
      onOutput();
      const event = parseJson(data) as object | null | undefined;
      const delta = event ? vendor.deltaOf(event as never) : undefined;
      if (delta?.lane !== run?.delta.lane) endRun();
      if (event && delta) run = { event, delta, text: (run?.text ?? "") + delta.text };
      else events.push(data);
    },
  });
  response.setEncoding("utf8").on("data", (chunk: string) => {
    try {
      parser.feed(chunk);
    } catch (error) {
      response.destroy(error as Error);
    }
  });
  await finished(response);
  endRun();
  return events.map((data) => `data: ${data.replaceAll("\n", " ")}\n\n`).join("");
}

function limitSize(response: IncomingMessage): void {
  let size = 0;
  response.on("data", ({ length }) => {
    size += length;
    if (size <= MAX_RESPONSE_MIB * 1024 ** 2) return;
    response.destroy(new Error(`its response is larger than ${MAX_RESPONSE_MIB} MiB`));
  });
}

/** The server answered, but not with an event stream. */
export class Rejection extends Error {
  constructor(
    readonly status: number,
    readonly headers: IncomingMessage["headers"],
    readonly body: string,
  ) {
    super(`HTTP ${status}`);
  }
}

const outputListeners = new WeakMap<AbortSignal, () => void>();

/** A model is shared by many agents, and its `fetch` knows them apart only by their signals. */
export function signalWithListener(signal: AbortSignal, onOutput: () => void): AbortSignal {
  const own = AbortSignal.any([signal]);
  outputListeners.set(own, onOutput);
  return own;
}

export function streamingFetch(vendor: Vendor): typeof fetch {
  return async (url, init = {}) => {
    const response = await post(String(url), init);
    limitSize(response);
    const { statusCode = 0, headers } = response;
    if (statusCode !== 200 || /html|\/json/.test(headers["content-type"] ?? "")) {
      throw new Rejection(statusCode, headers, await text(response));
    }
    const onOutput = (init.signal && outputListeners.get(init.signal)) ?? (() => {});
    return new Response(await foldEvents(response, vendor, onOutput));
  };
}
