/** A vitest reporter for CI, where a test that skips for want of a program must fail the run. */
export default class NoSkipsReporter {
  onTestRunEnd(modules) {
    for (const { children, relativeModuleId } of modules) {
      for (const { fullName } of children.allTests("skipped")) {
        console.error(`Skipped, but CI must run every test: ${relativeModuleId} > ${fullName}`);
        process.exitCode = 1;
      }
    }
  }
}
