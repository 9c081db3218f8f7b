#!/usr/bin/env bash
# Packs a built program with its manual, and every file that the manual points to, in target/dist.
# From the project's root: .github/pack.sh FOLDER_OF_PROGRAM NOTICES NAME
set -euo pipefail
built=$1 notices=$2 name=$3
packed=target/packed/$name

rm -rf "$packed"
mkdir -p "$packed"/assets/{pictures,words} target/dist
cp -r README.md CHANGELOG.md LICENSE docs "$packed"
cp "$notices" "$packed/LICENCES.txt"
cp -r assets/{examples,plans,routines,tiles} "$packed/assets"
cp assets/words/{README.md,*-LICENSE,*-COPYRIGHT} "$packed/assets/words"
find assets/pictures -maxdepth 1 -type f ! -name '*.py' -exec cp {} "$packed/assets/pictures" \;

if [ -f "$built/wordbreak.exe" ]; then
  cp "$built/wordbreak.exe" "$packed"
  (cd target/packed && 7z a "../dist/$name.zip" "$name")
else
  cp "$built/wordbreak" "$packed"
  tar -czf "target/dist/$name.tar.gz" -C target/packed "$name"
fi
