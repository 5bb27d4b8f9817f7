name: Executables

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu on offer: a Linux program needs the glibc that it was built on, or a newer one.
          - { system: linux, runner: ubuntu-22.04, program: Tivitti }
          - { system: windows, runner: windows-latest, program: Tivitti.exe }
          - { system: macos, runner: macos-latest, program: Tivitti.app }
    defaults:
      run:
        shell: bash
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false

      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"

      - name: Install a virtual screen and mouse
        if: matrix.system == 'linux'
        run: sudo apt-get update && sudo apt-get install --yes xvfb xdotool

      - name: Lint
        if: matrix.system == 'linux'
        run: python build/run.py lint

      - name: Test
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

      - uses: actions/upload-artifact@v4
        with:
          name: Tivitti-${{ matrix.system }}
          path: dist/
          if-no-files-found: error
