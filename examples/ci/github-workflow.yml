# Copy to .github/workflows/audit.yml. Replace OWNER and COMMIT with where you keep audit.
name: audit

on:
  pull_request:
  schedule:
    - cron: "0 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  audit:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      security-events: write
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # A diff needs the history.
          persist-credentials: false

      # A pull request is reviewed against its base. Other events review everything.
      - id: audit
        uses: OWNER/audit@COMMIT
        with:
          model: ${{ vars.AUDIT_MODEL }}
          max-cost: 20
          fail-on: high
          trust-config: true
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}

      # Code scanning closes alerts that an upload lacks, so only complete runs are uploaded.
      - if: ${{ !cancelled() && steps.audit.outputs.sarif && steps.audit.outputs.exit-code != '3' }}
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: ${{ steps.audit.outputs.sarif }}
          category: audit

      - if: ${{ !cancelled() && steps.audit.outputs.folder }}
        uses: actions/upload-artifact@v4
        with:
          name: audit-report
          path: ${{ steps.audit.outputs.folder }}/report.html
