export { type QueueOptions, queueProvider } from "./queue-provider.js";
export { withoutPassword } from "./queue-url.js";
export { type QueueWorker, startWorker, type WorkerOptions } from "./worker.js";
