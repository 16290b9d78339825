export * from "./fake-provider.js";
export {
  type FakeDetails,
  type FakeReply,
  fakeAnswer,
  fakeFailure,
  fakeSilence,
} from "./fake-reply.js";
