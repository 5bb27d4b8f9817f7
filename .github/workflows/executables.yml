name: Executables

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  PYTHONUTF8: "1"

jobs:
  check:
    runs-on: ubuntu-latest
    container: python:3.11-bookworm
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false

      - name: Lint and test
        run: |
          git config --global --add safe.directory '*'
          .ci/run

  build:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          # In an old system, because a Linux program needs the glibc that it was built on, or a newer one.
          - { system: linux, runner: ubuntu-latest, container: "ubuntu:22.04", program: Tivitti }
          - { system: windows, runner: windows-latest, program: Tivitti.exe }
          - { system: macos, runner: macos-latest, program: Tivitti.app }
    steps:
      - name: Install a virtual screen and mouse, and what Python and PyInstaller need
        if: matrix.system == 'linux'
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update
          apt-get install --yes xvfb xdotool binutils git ca-certificates libexpat1 libsqlite3-0

      - uses: actions/checkout@v6
        with:
          persist-credentials: false

      # The runner's cached Pythons need its own, newer glibc. With an empty cache, one for the container is fetched.
      - name: Hide the runner's Pythons from the container
        if: matrix.container
        run: echo "AGENT_TOOLSDIRECTORY=$(mktemp -d /opt/python.XXXXXX)" >>"$GITHUB_ENV"

      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Test
        if: matrix.system != 'linux'
        run: python build/run.py test

      - name: Build
        if: ${{ !cancelled() }}
        run: python build/run.py package

      - name: Smoke-test
        if: ${{ !cancelled() }}
        # Naming the program makes its absence a failure, not a skip.
        env:
          TIVITTI_EXECUTABLE: dist/${{ matrix.program }}
        run: python build/run.py test tests/bundle/test_executable.py

      # An artifact would lose the permission to execute, and the links inside an application.
      - name: Pack for Linux
        if: matrix.system == 'linux'
        run: cd dist && tar --remove-files -czf Tivitti-linux.tar.gz Tivitti Tivitti.desktop tivitti.png

      - name: Pack for macOS
        if: matrix.system == 'macos'
        run: cd dist && ditto -c -k --keepParent Tivitti.app Tivitti-macos.zip && rm -r Tivitti.app

      - uses: actions/upload-artifact@v7
        with:
          name: Tivitti-${{ matrix.system }}
          path: dist/
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [check, build]
    runs-on: ubuntu-latest
    permissions:
      actions: read
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false

      - name: Collect the programs
        run: gh run download "$GITHUB_RUN_ID" --dir dist

      # pygame-ce's licence asks for its source, and the means to build the program with another version of it.
      - name: Add the sources
        run: |
          mkdir dist/source
          git archive --prefix Tivitti/ --output dist/source/Tivitti-source.zip HEAD
          version=$(sed -n 's/^pygame-ce==//p' build/constraints.txt)
          gh release download "$version" --repo pygame-community/pygame-ce --archive tar.gz --dir dist/source

      - name: Publish
        run: gh release create "$GITHUB_REF_NAME" dist/*/* --verify-tag --notes-file docs/players/install.md
