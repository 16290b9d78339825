import { runValidateCommand } from "./run-validate-command.js";

// Like the validators that it replaces, `audit-ledger` exits 1 for every failure, usage included.
void runValidateCommand(process.argv.slice(2)).then((code) => {
  process.exitCode = Math.min(code, 1);
});
