# What windows.sh and arm.sh share. Each step does nothing if an earlier run has done it in $folder.
version=3.12
unset CUDA_HOME CUDA_PATH LD_LIBRARY_PATH PYTHONDONTWRITEBYTECODE VIRTUAL_ENV

need_debian_packages() {  # PROGRAM, then the packages that bring it.
    command -v "$1" >/dev/null || { apt-get update -q && apt-get install -qy --no-install-recommends "${@:2}"; }
}

need_python() {  # PLATFORM as conda names it, then any further packages.
    if [[ ! -e $folder/has-python ]]; then
        rm -rf "$folder/python" "$folder/installed.txt"
        micromamba create -qy -p "$folder/python" -c conda-forge --platform "$1" "python=$version" "${@:2}"
        touch "$folder/has-python"
    fi
}

need_wheels() {  # PLATFORM as uv names it, then the site-packages folder.
    local install=(uv pip install -q --python-version "$version" --python-platform "$1" --target "$2")
    { cat "$folder/requirements.txt" pyproject.toml && pwd; } >"$folder/wanted.txt"
    if ! cmp -s "$folder/wanted.txt" "$folder/installed.txt"; then
        "${install[@]}" -r "$folder/requirements.txt" -e .
        cp "$folder/wanted.txt" "$folder/installed.txt"
    fi
}
