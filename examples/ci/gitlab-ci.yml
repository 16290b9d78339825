# Add to .gitlab-ci.yml. Set these CI/CD variables:
#   AUDIT_REPOSITORY, AUDIT_COMMIT   the git URL and the commit of audit to build
#   AUDIT_MODEL                      VENDOR/NAME
#   the vendor's key, masked, such as ANTHROPIC_API_KEY
audit:
  image: node:22
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_PIPELINE_SOURCE == "schedule"
  variables:
    GIT_DEPTH: "0" # A diff needs the history.
  script:
    - git clone --quiet -- "$AUDIT_REPOSITORY" /tmp/audit
    - git -C /tmp/audit checkout --quiet --detach "$AUDIT_COMMIT"
    # A merge request is reviewed against its base. A schedule reviews everything.
    - >-
      node /tmp/audit/tools/bootstrap.mjs start run .
      --model="$AUDIT_MODEL" --max-cost=20 --fail-on=high --trust-config --yes --out=/tmp/audit-run
      ${CI_MERGE_REQUEST_DIFF_BASE_SHA:+"--diff=$CI_MERGE_REQUEST_DIFF_BASE_SHA"}
  # Artifacts must be inside the project, and a run folder may not be.
  after_script:
    - rm -rf audit-report && mkdir audit-report
    - cp /tmp/audit-run/report.html /tmp/audit-run/SUMMARY.md /tmp/audit-run/results.sarif audit-report/
  artifacts:
    when: always
    expose_as: audit report
    paths:
      - audit-report/
