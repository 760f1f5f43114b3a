# shellcheck shell=bash
# Takes packages from another suite of Debian into a folder. Nothing is installed on the system.

# Arguments are a scratch folder and a suite. It sets up `suite_apt`.
open_suite() {
    local mirror keys=/usr/share/keyrings/debian-archive-keyring.gpg
    mkdir -p "$1"/{lists/partial,cache/archives/partial,parts}
    # shellcheck disable=SC2016 # apt expands $(REPO_URI)
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    [[ -n $mirror ]] || { echo "apt knows no Debian mirror" >&2 && return 1; }
    printf "%s [signed-by=$keys] $mirror $2 main\n" deb deb-src >"$1/sources.list"
    : >"$1/status"
    suite_apt=(apt-get -qq -o APT::Sandbox::User="$(id -un)" -o Dir::Etc::sourcelist="$1/sources.list"
        -o Dir::Etc::sourceparts="$1/parts" -o Dir::State::lists="$1/lists" -o Dir::State::status="$1/status"
        -o Dir::Cache="$1/cache" -o Acquire::http::Timeout=30)
    "${suite_apt[@]}" update
}

# Prints the packages that are named, and all that they need.
with_dependencies() {
    "${suite_apt[@]}" --simulate --no-install-recommends install "$@" | awk '$1 == "Inst" { print $2 }'
}

# Unpacks the packages that standard input lists into a folder. They are downloaded to the current one.
unpack_packages() {
    local package
    xargs "${suite_apt[@]}" download
    for package in *.deb; do dpkg-deb -x "$package" "$1"; done
}

# Unpacks a source package's own archive, without Debian's patches, into a folder.
unpack_source() {
    local uri file hash
    read -r uri file _ hash < <("${suite_apt[@]}" source --print-uris "$1" | grep -E '\.orig\.tar\.[a-z0-9]+ ')
    /usr/lib/apt/apt-helper -qq -o APT::Sandbox::User="$(id -un)" download-file "${uri//\'/}" "$PWD/$file" "$hash"
    mkdir -p "$2"
    tar -xf "$file" -C "$2" --strip-components=1
}
