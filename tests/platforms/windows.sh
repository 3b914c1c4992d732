#!/usr/bin/env bash
# Runs CPython for Windows x64 under Wine, with a Windows gcc to build the stand-ins. `nox -s windows` calls this.
# usage: windows.sh FOLDER [arguments for Python]. The set-up is kept in FOLDER, which has the requirements.txt to install.
set -euo pipefail
folder=$1; shift
source "$(dirname "$0")/setup.sh"

need_debian_packages wine wine wine64
need_python win-64 m2w64-gcc
# platform.machine() and shutil.copy2 would reach functions that Wine 8 lacks. Without these they take older ways.
rm -f "$folder/python/DLLs/_wmi.pyd"
grep -q 'del _winapi.CopyFile2' "$folder/python/Lib/shutil.py" ||
    printf '\nif hasattr(_winapi, "CopyFile2"):\n    del _winapi.CopyFile2\n' >>"$folder/python/Lib/shutil.py"
need_wheels x86_64-pc-windows-msvc "$folder/python/Lib/site-packages"

# The recording libraries are built from every header, and the wheels for Windows lack those of EGL and VDPAU.
if [[ $folder/installed.txt -nt $folder/has-headers ]]; then
    grep ^nvidia-cuda-runtime "$folder/requirements.txt" | uv pip install -q --target "$folder/for-linux" -r -
    (cd "$folder/for-linux" && cp --parents nvidia/*/include/*{EGL,VDPAU,vdpau}* "$folder/python/Lib/site-packages")
    touch "$folder/has-headers"
fi

export WINEPREFIX=$folder/wine WINEDEBUG=-all WINEPATH="Z:$folder/python/Library/bin;Z:$folder/python/Library/mingw-w64/bin"
# Wine's parts that are off: Mono and Gecko, a debugger that waits after a crash, and drivers that poll for devices or
# make every os.stat several times as slow. The C library is Microsoft's, which comes with Python.
export WINEDLLOVERRIDES="mscoree,mshtml,winedbg.exe,mountmgr.sys,winebus.sys,wineusb.sys,nsiproxy.sys=d;ucrtbase=n,b"
export LC_ALL=C.UTF-8  # File names pass through Wine as UTF-8. The ANSI code page is then 1252.
export PYTHONPYCACHEPREFIX=Z:$folder/bytecode  # Pytest's bytecode has the file's path, which differs from Linux's.
export CC=gcc

# Wine's services are started first, or they would inherit the pipe below and hold it open. They end when left idle.
mkdir -p "$WINEPREFIX"
{
    wineserver -p10 || true  # It fails if it is running already.
    wine winecfg -v win10
} </dev/null >/dev/null 2>&1

# Under Wine 8, Python starts only if its standard streams are pipes.
: | wine "$folder/python/python.exe" "$@" 2>&1 | cat
