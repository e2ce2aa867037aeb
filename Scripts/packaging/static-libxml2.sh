#!/bin/sh
# Fills FOLDER with a libxml-2.0.pc that links libxml2 and what it needs statically, for SwiftPM's --pkg-config-path.
# The shared library's name differs between distributions (libxml2.so.2, libxml2.so.16), so no one binary can use it.
# Usage: Scripts/packaging/static-libxml2.sh FOLDER
set -eu
folder=$1
rm -rf "$folder"
mkdir -p "$folder"
libraries=$(pkg-config --static --libs-only-l libxml-2.0)
from=$(pkg-config --variable=libdir libxml-2.0)

for flag in $libraries; do
  case $flag in -lm | -ldl | -lpthread | -lstdc++) continue ;; esac
  archive=$from/lib${flag#-l}.a
  if [ ! -e "$archive" ]; then
    echo "There is no $archive, so l10n will need the shared libxml2" >&2
    exit 0
  fi
  # In a folder that holds no shared library, the linker takes the static one.
  ln -s "$archive" "$folder/"
  # Their licences ask that a binary comes with their notices.
  if owner=$(dpkg-query --search "$archive" 2>/dev/null) && [ -e "/usr/share/doc/${owner%%:*}/copyright" ]; then
    cp "/usr/share/doc/${owner%%:*}/copyright" "$folder/${owner%%[-:]*}.copyright"
  fi
done

# Loading the shared libstdc++, which the Swift runtime needs, takes a fifth of the time that l10n needs to start.
archive=$(clang -print-file-name=libstdc++.a)
[ ! -e "$archive" ] || ln -s "$archive" "$folder/"

# libxml2 uses ICU only to convert encodings, and l10n hands it nothing but UTF-8. So ICU gets no data: 30 MB less.
if [ -e "$folder/libicudata.a" ]; then
  echo "const long icudt$(pkg-config --modversion icu-uc | cut -d . -f 1)_dat[8] = {0};" |
    clang -x c -fPIC -c -o "$folder/no-data.o" -
  rm "$folder/libicudata.a"
  ar rcs "$folder/libicudata.a" "$folder/no-data.o"
fi

cat >"$folder/libxml-2.0.pc" <<END
Name: libxml2
Description: libxml2, linked statically
Version: $(pkg-config --modversion libxml-2.0)
Libs: -L$folder $libraries
Cflags: $(pkg-config --cflags-only-I libxml-2.0)
END
