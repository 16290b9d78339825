import type { Endpoint } from "./endpoint.js";
import { streamingFetch } from "./transport.js";
import type { Model, Vendor } from "./vendors/vendor.js";

/** The way to one model. It is made once, since the SDK builds and compiles schemas for each. */
export interface Route {
  endpoint: Endpoint;
  vendor: Vendor;
  model: Model;
}

export async function openRoute(endpoint: Endpoint): Promise<Route> {
  const { vendor } = await endpoint.load();
  const connection = {
    baseURL: endpoint.baseUrl,
    apiKey: endpoint.key,
    fetch: streamingFetch(vendor),
  };
  return { endpoint, vendor, model: vendor.connect(endpoint.model, connection) };
}
