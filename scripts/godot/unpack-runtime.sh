#!/usr/bin/env bash
# Unpacks Debian's Godot 4 into the folder $1, on an x86-64 Debian that is too old to install it. It needs no root.
# The programs are built for a newer C library, so everything that they load comes too, with its own loader.
set -euo pipefail

target=$1
suite=forky
# Mesa draws in software, with both OpenGL and Vulkan, so that all three of Godot's renderers run without a GPU.
wanted=(godot godot-template-release libgl1 libegl1 libgl1-mesa-dri libvulkan1 mesa-vulkan-drivers)

mkdir -p "$(dirname "$target")"
scratch=$(mktemp -d)
# Beside the target, so that one rename finishes the job and an interrupted run is never taken for a runtime.
runtime=$(mktemp -d "$target.XXXXXX")
trap 'rm -rf "$scratch" "$runtime"' EXIT
# apt downloads as an unprivileged user.
chmod a+rx "$scratch" "$runtime"

# An apt with lists of its own and nothing installed, which therefore fetches every dependency.
download_packages() {
  local mirror
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | sed -n '\|/debian/$|p' | sed -n 1p)
  [[ -n $mirror ]] || { echo "apt has no Debian mirror to take Godot 4 from." >&2 && return 1; }
  mkdir -p "$scratch"/{lists,archives}/partial
  : >"$scratch/installed"
  echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main" >"$scratch/suite.list"
  cat >"$scratch/apt.conf" <<SETTINGS
Dir::Etc { sourcelist "$scratch/suite.list"; sourceparts "-"; };
Dir::State { lists "$scratch/lists"; status "$scratch/installed"; };
Dir::Cache "$scratch";
APT::Install-Recommends "false";
Acquire::Languages "none";
SETTINGS
  apt-get -qq -c "$scratch/apt.conf" update
  apt-get -qq -c "$scratch/apt.conf" --download-only install "${wanted[@]}"
}

# Runs the program $2 through the loader $3. Godot takes the loader for its own executable.
write_launcher() {
  cat >"$runtime/$1" <<LAUNCHER
#!/bin/sh
files=\$(dirname "\$(readlink -f "\$0")")/files
libraries=\$files/usr/lib/x86_64-linux-gnu
export LIBGL_DRIVERS_PATH="\$libraries/dri" VK_DRIVER_FILES="\$files/usr/share/vulkan/icd.d/$vulkan_driver"
exec "$3" --library-path "\$libraries:\$libraries/pulseaudio" "\$files/usr/bin/$2" "\$@"
LAUNCHER
  chmod +x "$runtime/$1"
}

download_packages
mkdir "$runtime/files"
find "$scratch/archives" -name '*.deb' -print0 | xargs -0 -P "$(nproc)" -I {} dpkg-deb --extract {} "$runtime/files"
vulkan_driver=$(basename "$runtime"/files/usr/share/vulkan/icd.d/lvp_icd*.json)
cp -L "$runtime/files/usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2" "$runtime/loader"
write_launcher godot godot '$files/../loader'
# A shipped game looks for its .pck beside its executable, so GAME names a copy of the loader that has one.
write_launcher release-template godot-template-release '$GAME'
mv --no-target-directory "$runtime" "$target"
