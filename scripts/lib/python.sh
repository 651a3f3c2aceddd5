# shellcheck shell=bash disable=SC2154
# A Python for the tests and the linters: Debian's, with its torch, and from PyPI what Debian lacks.

provide_python() {
    if [ -n "${BREAKEVEN_PYTHON:-}" ] || ! is_debian; then
        return
    fi
    local venv=$cache/python numpy
    # Debian's torch works only with the major version of NumPy that it was built for.
    numpy=$(/usr/bin/python3 -c 'import numpy; print(int(numpy.__version__.split(".")[0]) + 1)')
    local python_packages=("numpy<$numpy" onnxruntime ruff kernel-tuner)
    if [ "$(cat "$venv/complete" 2>/dev/null)" != "${python_packages[*]}" ]; then
        say "Installing Python packages into $venv: ${python_packages[*]}"
        quietly "$cache/logs/venv.log" /usr/bin/python3 -m venv --clear --system-site-packages "$venv"
        quietly "$cache/logs/pip.log" "$venv/bin/python" -m pip install "${python_packages[@]}"
        echo "${python_packages[*]}" >"$venv/complete"
    fi
    export BREAKEVEN_PYTHON=$venv/bin/python
}
