#!/usr/bin/env bash
# Runs CPython for Linux on Arm under qemu-user. `nox -s arm` calls this.
# usage: arm.sh FOLDER [arguments for Python]. The set-up is kept in FOLDER, which has the requirements.txt to install.
set -euo pipefail
folder=$1; shift
source "$(dirname "$0")/setup.sh"

need_debian_packages qemu-aarch64 qemu-user
need_debian_packages aarch64-linux-gnu-g++ g++-aarch64-linux-gnu libc6-dev-arm64-cross
need_python linux-aarch64
need_wheels aarch64-manylinux_2_34 "$folder/python/lib/python$version/site-packages"

# With -0 this script becomes sys.executable, so the interpreters that tests start go through qemu too.
python=$folder/python/bin/emulated-python
cat >"$python.new" <<SCRIPT
#!/bin/sh
exec $(command -v qemu-aarch64) -cpu neoverse-n1 -L /usr/aarch64-linux-gnu -0 "\$0" "$folder/python/bin/python$version" "\$@"
SCRIPT
chmod +x "$python.new"
mv "$python.new" "$python"

CC=aarch64-linux-gnu-gcc CXX=aarch64-linux-gnu-g++ "$python" "$@"
