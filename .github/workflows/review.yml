name: Review

on:
  pull_request:
  workflow_dispatch:
    inputs:
      pr-number:
        description: The pull request to review
        required: true

permissions: {}

jobs:
  review:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
      pull-requests: read
    outputs:
      result: ${{ steps.diffrule.outputs.result }}
    steps:
      # Only to run this repository's own copy of the Action, which itself reads nothing from the checkout.
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - id: diffrule
        uses: ./
        with:
          pr-number: ${{ inputs.pr-number }}
          annotations: true

  read-findings:
    needs: review
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - name: Count the findings by rule
        shell: node {0}
        env:
          RESULT: ${{ needs.review.outputs.result }}
        run: |
          const { status, feedback, summary } = JSON.parse(process.env.RESULT);
          console.log(`Review ${status}, findings: ${summary.totalViolations}`);
          for (const [rule, findings] of Map.groupBy(feedback, (finding) => finding.rule)) {
            console.log(`${rule}: ${findings.length}`);
          }
