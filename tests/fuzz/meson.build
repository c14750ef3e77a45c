fuzz_targets = static_library('fuzz-targets', 'targets.c', dependencies: support, build_by_default: false)

test(
  'parsers',
  executable('test_parsers', 'test_parsers.c', link_with: fuzz_targets, dependencies: support),
  suite: 'quick',
)

# Without libFuzzer it has no main(), and is only compiled.
build_target(
  'fuzz',
  'main.c',
  target_type: get_option('fuzz') ? 'executable' : 'static_library',
  link_args: get_option('fuzz') ? ['-fsanitize=fuzzer'] : [],
  link_with: fuzz_targets,
  dependencies: support,
  build_by_default: false,
)
