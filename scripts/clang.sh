# The builds with Clang's sanitizers. Sourced after setup.sh, by scripts/sanitize and scripts/fuzz.

export ASAN_OPTIONS=detect_stack_use_after_return=1:${ASAN_OPTIONS:-}
export UBSAN_OPTIONS=print_stacktrace=1:${UBSAN_OPTIONS:-}

# Prints the newest Clang, from 19, that has its sanitizers' libraries.
find_clang() {
  local clang
  for clang in $(compgen -c clang++- | sort -urV) clang++; do
    command -v "$clang" >/dev/null || continue
    [ "$("$clang" -dumpversion | cut -d. -f1)" -ge 19 ] || continue
    compgen -G "$("$clang" -print-resource-dir)/lib/*/libclang_rt.fuzzer*" >/dev/null || continue
    echo "$clang"
    return
  done
  return 1
}

# build_with_clang PRESET TARGET...: builds them in build-PRESET/.
build_with_clang() {
  local preset=$1 clang
  shift
  install_packages "building the tests" "${app_packages[@]}" "${test_packages[@]}"
  find_clang >/dev/null || install_packages "the sanitizers" clang-22 libclang-rt-22-dev llvm-22
  if ! clang=$(find_clang); then
    echo "The sanitizers need Clang 19 or later, with its compiler-rt." >&2
    exit 1
  fi
  [ -e "$root/build-$preset/build.ninja" ] ||
    CXX=$clang CC=${clang/++/} cmake -S "$root" --preset "$preset" --log-level=WARNING >&2
  cmake --build "$root/build-$preset" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" \
    --target "$@" >&2
}
