name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
    inputs:
      publish:
        description: Publish to GitHub Pages once the tests pass
        type: boolean
        default: false

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache@v6
        with:
          path: ~/.cache/snake
          key: toolchain-${{ runner.os }}-${{ hashFiles('tools/lib/*.sh') }}
      - run: .ci/run
        env:
          SNAKE_ADDRESS: ${{ vars.SNAKE_ADDRESS }}
      - if: inputs.publish
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: inputs.publish
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
